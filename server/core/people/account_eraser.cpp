#include "server/core/people/account_eraser.hpp"

#include <utility>

namespace gomoku::server {
namespace {

constexpr int rooms_erased_at_once = 50;
constexpr int games_erased_at_once = 1000;

}  // namespace

AccountEraser::AccountEraser(Journal& journal, Reads& reads, People& people, Rooms& rooms)
    : journal_(journal),
      reads_(reads),
      people_(people),
      rooms_(rooms),
      chore_(journal, reads, [this](Time now) { return erase_some(now); }) {}

AccountEraser::Slice AccountEraser::read_slice(const std::string& player_id, Time now) {
    Slice slice = reads_.get(subject::mentions(player_id), [player_id](Archive& archive, Subjects& about) {
        about.push_back(subject::mentions(player_id));
        Slice found{archive.rooms_naming(player_id, rooms_erased_at_once)};
        found.is_last = std::ssize(found.rooms) < rooms_erased_at_once &&
                        !archive.history_is_longer(player_id, games_erased_at_once);
        return found;
    });
    slice.open_rooms = rooms_.find_all(slice.rooms, now);
    return slice;
}

void AccountEraser::erase(const std::string& player_id, const Slice& slice, Time now) {
    for (LiveRoom* live : slice.open_rooms) {
        if (live != nullptr) rooms_.remove_erased_players(*live, now);
    }
    for (const RoomKey& room : slice.rooms) {
        journal_.write(write::EraseFromRoom{player_id, room.id});
        reads_.changed(subject::room(room.code));
    }
    reads_.changed(subject::mentions(player_id));
    if (slice.is_last) {
        people_.end_erasure(player_id);
    } else {
        journal_.write(write::EraseHistory{player_id, games_erased_at_once});
    }
}

void AccountEraser::begin(const std::string& player_id, const Slice& first, Time now) {
    people_.begin_erasure(player_id);
    erase(player_id, first, now);
    if (!first.is_last)
        journal_.on_commit([this] { reads_.queue([this](Time later) { chore_.start(later); }); });
}

void AccountEraser::resume(Time now) {
    if (std::exchange(has_started_, true)) {
        chore_.retry(now);
    } else {
        chore_.start(now);
    }
}

bool AccountEraser::erase_some(Time now) {
    if (people_.being_erased().empty()) return false;
    const std::string player_id = *people_.being_erased().begin();
    erase(player_id, read_slice(player_id, now), now);
    return true;
}

}  // namespace gomoku::server
