#include "server/store/sqlite_archive.hpp"

#include "server/store/database.hpp"
#include "server/store/event_format.hpp"
#include "server/store/statements.hpp"

namespace gomoku::server {
namespace {

using Row = const SQLite::Statement;

Time time_in(Row& row, int column) {
    return Time(Millis(row.getColumn(column).getInt64()));
}

class SqliteArchive final : public Archive {
public:
    explicit SqliteArchive(const std::filesystem::path& file) : sql_(open_for_reading(file)) {}

    std::optional<proto::PlayerInfo> player_with_token(const std::string& hash) override {
        std::optional<proto::PlayerInfo> player;
        const auto read = [&](Row& row) {
            player = {row.getColumn(0).getString(), row.getColumn(1).getString()};
        };
        sql_.each_row("SELECT id, name FROM tokens JOIN players ON id = player WHERE sha256 = ?", read, hash);
        return player;
    }

    std::vector<std::string> rooms_of(const std::string& player_id, int most) override {
        return texts(
            "SELECT code FROM seats JOIN rooms ON id = room WHERE player = ? ORDER BY room DESC LIMIT ?",
            player_id, most);
    }

    std::optional<std::string> room_with_key(const std::string& creator_id, const std::string& key) override {
        const auto codes =
            texts("SELECT code FROM rooms WHERE creator = ? AND creator_key = ?", creator_id, key);
        return codes.empty() ? std::nullopt : std::optional(codes.front());
    }

    bool code_is_taken(const std::string& code) override {
        return !texts("SELECT code FROM rooms WHERE code = ?", code).empty();
    }

    std::optional<StoredRoom> load_room(const std::string& code) override {
        std::optional<StoredRoom> room;
        const auto read_room = [&](Row& row) { room = {row.getColumn(0).getInt64(), time_in(row, 1)}; };
        sql_.each_row("SELECT id, active_ms FROM rooms WHERE code = ? AND active_ms IS NOT NULL", read_room,
                      code);
        if (!room) return std::nullopt;
        const auto read_event = [&](Row& row) {
            RoomEvent event = parse_event(row.getColumn(2).getInt(), row.getColumn(3).getString());
            room->events.push_back({row.getColumn(0).getInt64(), time_in(row, 1), std::move(event)});
        };
        sql_.each_row("SELECT sequence, at_ms, version, body FROM events WHERE room = ? ORDER BY sequence",
                      read_event, room->id);
        return room;
    }

    std::vector<std::string> rooms_idle_since(Time time, int most) override {
        return texts("SELECT code FROM rooms WHERE active_ms < ? ORDER BY active_ms LIMIT ?", time, most);
    }

    RoomId last_room_id() override {
        RoomId id = 0;
        sql_.each_row("SELECT max(id) FROM rooms", [&](Row& row) { id = row.getColumn(0).getInt64(); });
        return id;
    }

private:
    template <class... Values>
    std::vector<std::string> texts(const char* sql, const Values&... values) {
        std::vector<std::string> found;
        sql_.each_row(sql, [&](Row& row) { found.push_back(row.getColumn(0).getString()); }, values...);
        return found;
    }

    Statements sql_;
};

}  // namespace

std::unique_ptr<Archive> open_sqlite_archive(const std::filesystem::path& file) {
    return std::make_unique<SqliteArchive>(file);
}

}  // namespace gomoku::server
