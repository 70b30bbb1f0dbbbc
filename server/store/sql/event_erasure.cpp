#include "server/store/sql/event_erasure.hpp"

#include "server/store/event_format.hpp"
#include "server/store/sql/row_checksum.hpp"
#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {
namespace {

/// Nobody can tell which part of a damaged row is a player's words. Emptied, it is still there for --check to
/// name.
enum class IfDamaged : bool { Leave, Empty };

/// Gives what an event becomes, or nothing if it goes.
using Revision = std::function<std::optional<RoomEvent>(RoomEvent)>;

std::optional<RoomEvent> event_unless_damaged(const EventRow& row) try {
    return row.logged().event;
} catch (const DamagedData&) {
    return std::nullopt;
}

/// Only the events that hold `clue` are parsed. A damaged one neither fails the commit nor gets a checksum.
void revise_events(Sql& sql, RoomId room, const std::string& clue, IfDamaged if_damaged,
                   const Revision& revise) {
    for (const EventRow& row :
         sql.all([](Row& columns) { return EventRow(columns); },
                 "SELECT " EVENT_COLUMNS " FROM events WHERE room = ? AND instr(body, ?) > 0", room, clue)) {
        const std::optional<RoomEvent> before = event_unless_damaged(row);
        if (!before) {
            if (if_damaged == IfDamaged::Empty)
                sql.run("UPDATE events SET body = '', checksum = NULL WHERE room = ? AND sequence = ?", room,
                        row.sequence);
        } else if (const std::optional<RoomEvent> after = revise(*before); !after) {
            sql.run("DELETE FROM events WHERE room = ? AND sequence = ?", room, row.sequence);
        } else if (after != before) {
            const std::string body = format_event(*after);
            sql.run("UPDATE events SET version = ?, body = ?, checksum = ? WHERE room = ? AND sequence = ?",
                    event_version, body, checksum_of(room, row.sequence, row.at, event_version, body), room,
                    row.sequence);
        }
    }
}

bool names_player(const RoomEvent& event, const std::string& player_id) {
    const proto::PlayerInfo* named = player_named_in(event);
    return named != nullptr && named->id == player_id;
}

void blank_every_note(Edited& edited) {
    for (sharing::BoardEdit& edit : edited.edits) edit.text.clear();
}

}  // namespace

void blank_notes_at(Sql& sql, RoomId room, const std::string& line) {
    revise_events(sql, room, line, IfDamaged::Leave, [&](RoomEvent event) {
        if (auto* edited = std::get_if<Edited>(&event)) {
            for (sharing::BoardEdit& edit : edited->edits) {
                if (edit.line == line) edit.text.clear();
            }
        }
        return event;
    });
}

void erase_words_of(Sql& sql, RoomId room, const std::string& player_id) {
    revise_events(sql, room, player_id, IfDamaged::Empty, [&](RoomEvent event) -> std::optional<RoomEvent> {
        if (!names_player(event, player_id)) return event;
        if (std::holds_alternative<Said>(event)) return std::nullopt;
        if (auto* edited = std::get_if<Edited>(&event)) blank_every_note(*edited);
        return event;
    });
}

void erase_traces_of(Sql& sql, RoomId room, const std::string& player_id) {
    revise_events(sql, room, player_id, IfDamaged::Empty, [&](RoomEvent event) -> std::optional<RoomEvent> {
        if (!names_player(event, player_id)) return event;
        if (auto* seated = std::get_if<Seated>(&event)) {
            seated->occupant.player->name = deleted_name;
        } else if (auto* edited = std::get_if<Edited>(&event)) {
            edited->by.name = deleted_name;
            if (edited->is_comments()) blank_every_note(*edited);
        } else {
            return std::nullopt;
        }
        return event;
    });
}

}  // namespace gomoku::server
