#include "server/store/sql/invitation_table.hpp"

#include "server/store/event_format.hpp"

#define INVITATIONS_FROM(source)                                    \
    "SELECT invitations.id, " PLAYER_INFO_COLUMNS                   \
    ", challenged, version, settings, made_ms, number FROM " source \
    " CROSS JOIN players ON players.id = maker WHERE "
// The asker is ?1, and ?2 is the end of a ban.
#define IS_OPEN_TO_ASKER                                                                      \
    " AND banned_until_ms < ?2 "                                                              \
    "AND NOT EXISTS (SELECT 1 FROM ignored WHERE player = ?1 AND other = maker AND blocked) " \
    "AND NOT EXISTS (SELECT 1 FROM ignored WHERE player = maker AND other = ?1 AND blocked) "

namespace gomoku::server {
namespace {

/// The challenged player has only an id.
StoredInvitation invitation_in(Row& row) {
    StoredInvitation invitation{row.text(), row.player_info()};
    if (const auto id = row.text_or_null()) invitation.challenged = proto::PlayerInfo{*id};
    const int version = row.small_number();
    const RoomEvent settings = parse_event(version, row.text());
    if (!std::holds_alternative<Opened>(settings)) throw DamagedData("a stored invitation is damaged");
    invitation.settings = std::get<Opened>(settings).settings;
    invitation.made_at = row.running_time();
    invitation.number = row.number();
    return invitation;
}

class SqlInvitations final : public InvitationArchive {
public:
    explicit SqlInvitations(Sql& sql) : sql_(sql) {}

    std::optional<StoredInvitation> with_id(const std::string& id) override {
        return first_of(read(INVITATIONS_FROM("invitations") "invitations.id = ?", id));
    }

    std::vector<StoredInvitation> of(const std::string& player_id) override {
        return read(INVITATIONS_FROM("invitations") "maker = ?1 OR challenged = ?1 ORDER BY +number",
                    player_id);
    }

    std::vector<StoredInvitation> made_before(Time time, int most) override {
        return read(INVITATIONS_FROM("invitations") "made_ms < ? ORDER BY made_ms LIMIT ?", time, most);
    }

    std::vector<StoredInvitation> seeks(const std::string& asker_id, std::int64_t after, int most) override {
        return read(
            INVITATIONS_FROM(
                "invitations INDEXED BY slow_seeks") "pool IS NOT NULL AND number > ?3" IS_OPEN_TO_ASKER
                                                     "ORDER BY number LIMIT ?4",
            asker_id, Date::max(), after, most);
    }

    std::optional<StoredInvitation> first_in_pool(const std::string& asker_id,
                                                  const std::string& pool) override {
        return first_of(
            read(INVITATIONS_FROM(
                     "invitations INDEXED BY slow_seeks_by_pool") "pool = ?3 AND maker <> ?1" IS_OPEN_TO_ASKER
                                                                  "ORDER BY number LIMIT 1",
                 asker_id, Date::max(), pool));
    }

private:
    static std::optional<StoredInvitation> first_of(const std::vector<StoredInvitation>& found) {
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    template <class... Values>
    std::vector<StoredInvitation> read(const char* sql, const Values&... values) {
        std::vector<StoredInvitation> found = sql_.all(invitation_in, sql, values...);
        std::set<std::string> challenged_ids;
        for (const StoredInvitation& invitation : found) {
            if (invitation.challenged) challenged_ids.insert(invitation.challenged->id);
        }
        const KnownPlayers known(sql_, challenged_ids);
        for (StoredInvitation& invitation : found) {
            if (auto& challenged = invitation.challenged)
                challenged = known.with_id(challenged->id).value_or(*challenged);
        }
        return found;
    }

    Sql& sql_;
};

}  // namespace

void store(Sql& sql, const write::Invitation& change) {
    const StoredInvitation& invitation = *change.invitation;
    sql.run(
        "INSERT INTO invitations (number, id, maker, challenged, pool, made_ms, version, settings) "
        "VALUES (" NEXT_NUMBER_IN("invitations") ", ?, ?, ?, ?, ?, ?, ?)",
        invitation.id, invitation.maker.id,
        invitation.challenged ? std::optional(invitation.challenged->id) : std::nullopt, change.pool,
        invitation.made_at, event_version, format_event(Opened{invitation.settings}));
}

void store(Sql& sql, const write::EndInvitation& change) {
    sql.run("DELETE FROM invitations WHERE id = ?", change.id);
}

std::unique_ptr<InvitationArchive> make_invitation_archive(Sql& sql) {
    return std::make_unique<SqlInvitations>(sql);
}

}  // namespace gomoku::server
