#include "server/store/sql/tournament_tables.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "server/store/event_format.hpp"
#include "server/store/sql/shared_reads.hpp"

#define ENTRANT_COLUMNS PLAYER_INFO_COLUMNS ", bot, rating, deviation, games, status"

namespace gomoku::server {
namespace {

void expect_sound_tournament(bool holds) {
    if (!holds) throw DamagedData("a tournament's rows are damaged");
}

template <class Enum>
std::string stored_name(Enum value) {
    return std::string(proto::wire_name(value));
}

template <class Enum>
std::optional<std::string> stored_name(const std::optional<Enum>& value) {
    return value ? std::optional(stored_name(*value)) : std::nullopt;
}

template <class Enum>
std::optional<Enum> next_enum_or_null(Row& row) {
    const auto name = row.text_or_null();
    if (!name) return std::nullopt;
    const auto value = proto::from_wire_name<Enum>(*name);
    expect_sound_tournament(value != Enum::Unknown);
    return value;
}

template <class Enum>
Enum next_enum(Row& row) {
    const auto value = next_enum_or_null<Enum>(row);
    expect_sound_tournament(value.has_value());
    return *value;
}

std::optional<std::int64_t> stored_millis(const std::optional<Millis>& length) {
    return length ? std::optional<std::int64_t>(length->count()) : std::nullopt;
}

std::optional<Millis> next_millis_or_null(Row& row) {
    const auto time = row.running_time_or_null();
    return time ? std::optional(time->time_since_epoch()) : std::nullopt;
}

proto::Settings next_settings(Row& row) {
    const int version = row.small_number();
    const RoomEvent event = parse_event(version, row.text());
    expect_sound_tournament(std::holds_alternative<Opened>(event));
    return std::get<Opened>(event).settings;
}

constexpr const char* head_with_code =
    "SELECT code, players.id, players.name, password_hash IS NOT NULL, engine, key_sha256, "
    "tournaments.created_ms, tournaments.name, format, version, settings, rounds, twice, "
    "duration_ms, pause_ms, starts_ms, state, round, on_hold, due_ms, ending, entrants, winner, "
    "winning_score FROM tournaments CROSS JOIN players ON id = organiser WHERE code = ?";

// Braces evaluate in order.
TournamentHead head_in(Row& row) {
    return {row.text(),
            row.player_info(),
            row.text_or_null(),
            row.date(),
            {row.text(), next_enum<proto::TournamentFormat>(row), next_settings(row), row.number_or_null(),
             row.flag(), next_millis_or_null(row), next_millis_or_null(row), next_millis_or_null(row)},
            next_enum<proto::TournamentState>(row),
            row.small_number(),
            row.flag(),
            row.running_time_or_null(),
            next_enum_or_null<proto::TournamentEnd>(row),
            {row.small_number(), row.number_or_null(), row.real()}};
}

Entrant entrant_in(Row& row) {
    Entrant entrant{row.player_info(), row.text_or_null()};
    if (entrant.bot) entrant.player = player_for_level(*entrant.bot);
    const auto rating = row.number_or_null();
    const proto::Rating shown{rating.value_or(0), row.small_number(), row.small_number()};
    if (rating) entrant.rating = shown;
    entrant.status = next_enum<proto::EntrantStatus>(row);
    return entrant;
}

Pairing pairing_in(Row& row) {
    return {row.small_number(),   row.small_number(),
            row.number_or_null(), next_enum_or_null<proto::BoardResult>(row),
            row.flag(),           row.text_or_null(),
            row.text_or_null(),   row.flag()};
}

class SqlTournaments final : public TournamentArchive {
public:
    explicit SqlTournaments(Sql& sql) : sql_(sql) {}

    std::vector<StoredTournament> unfinished() override {
        std::vector<StoredTournament> found;
        for (const std::string& code :
             sql_.all(&Row::text,
                      "SELECT code FROM tournaments INDEXED BY unfinished_tournaments "
                      "WHERE finish_number IS NULL")) {
            try {
                if (auto tournament = with_code(code)) found.push_back(std::move(*tournament));
            } catch (const DamagedData& damage) {
                spdlog::error("a tournament cannot go on: {}", damage.what());
            }
        }
        return found;
    }

    std::optional<StoredTournament> with_code(const std::string& code) override {
        auto head = head_of(code);
        if (!head) return std::nullopt;
        StoredTournament stored{
            std::move(*head),
            sql_.all(entrant_in,
                     "SELECT " ENTRANT_COLUMNS " FROM entrants LEFT JOIN players ON id = player "
                     "WHERE tournament = ? ORDER BY number",
                     code),
            sql_.all(pairing_in,
                     "SELECT round, first, second, result, corrected, room, game, "
                     "corrected AND game NOTNULL AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game) "
                     "FROM pairings WHERE tournament = ? ORDER BY id",
                     code)};
        const auto is_entrant = [&](int number) {
            return number >= 0 && number < std::ssize(stored.entrants);
        };
        expect_sound_tournament(std::ranges::all_of(stored.pairings, [&](const Pairing& pairing) {
            return is_entrant(pairing.first) && is_entrant(pairing.second.value_or(0));
        }));
        return stored;
    }

    std::optional<TournamentHead> head_of(const std::string& code) override {
        return sql_.one(head_in, head_with_code, code);
    }

    std::optional<std::string> code_for_key(const std::string& organiser_id,
                                            const std::string& key_hash) override {
        return sql_.one(&Row::text, "SELECT code FROM tournaments WHERE organiser = ? AND key_sha256 = ?",
                        organiser_id, key_hash);
    }

    std::vector<FinishedTournament> finished(const std::string& player_id, std::int64_t before,
                                             int most) override {
        const auto read = [](Row& row) { return std::pair{row.number(), row.text()}; };
        std::vector<FinishedTournament> found;
        std::vector<std::string> codes;
        for (const auto& [number, code] : sql_.all(
                 read,
                 "SELECT * FROM (SELECT finish_number, code FROM tournaments INDEXED BY listed_tournaments "
                 "WHERE listed AND winner IS NOT NULL AND finish_number < ?2 "
                 "ORDER BY finish_number DESC LIMIT ?3) AS latest "
                 "UNION SELECT finish_number, code FROM tournaments INDEXED BY tournaments_by_organiser "
                 "WHERE organiser = ?1 AND finish_number < ?2 "
                 "UNION SELECT finish_number, code FROM entrants CROSS JOIN tournaments ON code = tournament "
                 "WHERE player = ?1 AND finish_number < ?2 ORDER BY 1 DESC LIMIT ?3",
                 player_id, before, most)) {
            found.push_back({number});
            codes.push_back(code);
        }
        const auto heads = sql_.all_for_each(head_in, head_with_code, codes);
        expect_sound_tournament(heads.size() == codes.size());
        const auto winners = sql_.all_for_each(
            [](Row& row) { return std::pair{row.text(), entrant_in(row)}; },
            "SELECT tournament, " ENTRANT_COLUMNS
            " FROM entrants LEFT JOIN players ON id = player "
            "WHERE tournament = ?1 AND number = (SELECT winner FROM tournaments WHERE code = ?1)",
            codes);
        auto winner = winners.begin();
        for (std::size_t i = 0; i < found.size(); ++i) {
            found[i].head = heads[i];
            if (winner != winners.end() && winner->first == codes[i]) found[i].winner = (winner++)->second;
        }
        return found;
    }

private:
    Sql& sql_;
};

}  // namespace

std::unique_ptr<TournamentArchive> make_tournament_archive(Sql& sql) {
    return std::make_unique<SqlTournaments>(sql);
}

void store(Sql& sql, const write::TournamentChange& change) {
    const TournamentHead& head = *change.head;
    const proto::TournamentPlan& plan = head.plan;
    sql.run(
        "REPLACE INTO tournaments (code, organiser, key_sha256, created_ms, name, format, version, settings, "
        "listed, rounds, twice, duration_ms, pause_ms, starts_ms, state, round, on_hold, due_ms, ending, "
        "entrants, winner, winning_score, finish_number) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "CASE WHEN ?15 = 'finished' THEN coalesce((SELECT finish_number FROM tournaments WHERE code = ?1), "
        "(SELECT max(finish_number) + 1 FROM tournaments WHERE finish_number IS NOT NULL), 1) END)",
        head.code, head.organiser.id, head.key_hash, head.created_at, plan.name, stored_name(plan.format),
        event_version, format_event(Opened{plan.settings}), plan.settings.listed, plan.rounds, plan.twice,
        stored_millis(plan.duration), stored_millis(plan.pause), stored_millis(plan.starts_at),
        stored_name(head.state), head.round, head.on_hold, head.due, stored_name(head.ending),
        head.summary.entrants, head.summary.winner, head.summary.winning_score);
}

void store(Sql& sql, const write::EntrantChange& change) {
    if (!change.entrant)
        return sql.run("DELETE FROM entrants WHERE tournament = ? AND number = ?", change.tournament,
                       change.number);
    const Entrant& entrant = *change.entrant;
    const auto of_rating = [&](int proto::Rating::* part) {
        return entrant.rating ? std::optional(*entrant.rating.*part) : std::nullopt;
    };
    sql.run(
        "REPLACE INTO entrants (tournament, number, player, bot, rating, deviation, games, status) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        change.tournament, change.number, entrant.bot ? std::nullopt : std::optional(entrant.player.id),
        entrant.bot, of_rating(&proto::Rating::rating), of_rating(&proto::Rating::deviation),
        of_rating(&proto::Rating::games), stored_name(entrant.status));
}

void store(Sql& sql, const write::PairingChange& change) {
    const Pairing& pairing = change.pairing;
    sql.run(
        "REPLACE INTO pairings (tournament, id, round, first, second, result, corrected, room, game) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        change.tournament, change.id, pairing.round, pairing.first, pairing.second,
        stored_name(pairing.result), pairing.corrected, pairing.room, pairing.game);
}

}  // namespace gomoku::server
