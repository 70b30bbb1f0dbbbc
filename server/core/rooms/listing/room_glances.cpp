#include "server/core/rooms/listing/room_glances.hpp"

#include <memory>
#include <ranges>
#include <utility>

#include "server/core/rooms/rulings/deadlines.hpp"

namespace gomoku::server {
namespace {

/// All who asked while the room was being read share this.
struct Glance {
    std::shared_ptr<const LiveRoom> live;
    mutable std::size_t unpaid_events = 0;
};

struct GlanceQuery {
    std::string code;
    Time uninterrupted_since;
    Time now;

    std::string key() const { return "glance at " + code; }

    Glance operator()(Archive& archive, Subjects& about) const {
        auto replayed = RoomQuery{code}(archive, about);
        if (!replayed) return {};
        auto live = std::make_shared<LiveRoom>(LiveRoom{std::move(replayed->room)});
        live->stored_deadline = replayed->deadline;
        for (const int seat : {0, 1}) {
            if (live->room.is_person(seat) && live->room.seat(seat)->player->account)
                live->ratings[seat] = std::make_shared<PlayerRatings>(std::move(replayed->ratings[seat]));
        }
        count_presence(*live, now);
        resume_turn(*live, uninterrupted_since, now);
        return {std::move(live), replayed->events};
    }
};

}  // namespace

std::vector<const LiveRoom*> glance_at(Club& club, const std::vector<std::string>& codes, Address& asker,
                                       Time now) {
    // A read for each room, so that none is long and a change to one room outdates no other.
    std::vector<const LiveRoom*> rooms;
    std::vector<std::pair<std::size_t, GlanceQuery>> queries;
    for (const std::string& code : codes) {
        rooms.push_back(club.rooms.look_at(code));
        if (rooms.back() == nullptr)
            queries.emplace_back(rooms.size() - 1, GlanceQuery{code, club.rooms.uninterrupted_since(), now});
    }
    for (const auto& [place, query] : queries) club.reads.prefetch(query.key(), query);
    for (const auto& [place, query] : queries | std::views::reverse) club.reads.await(query.key());

    std::size_t events = 0;
    for (const auto& [place, query] : queries) {
        try {
            const Glance& glance = club.reads.get(query.key(), query);
            rooms[place] = glance.live.get();
            events += std::exchange(glance.unpaid_events, 0);
        } catch (const DamagedData& damage) {
            club.journal.emit_regardless(effect::Log{damage.what(), true});
        }
    }
    club.sessions.charge_work(asker, 0, events, now);
    return rooms;
}

}  // namespace gomoku::server
