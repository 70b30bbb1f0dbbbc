#include "tests/sim/promises/slow_game_promise.hpp"

namespace gomoku::sim {
namespace {

using namespace std::chrono_literals;

/// The most that is served between a decision and its telling, which may wait for two commits.
constexpr Millis telling_takes = 4 * longest_ordinary_delay;
constexpr Millis most_given_back_by_a_crash = 10min + 2s;
/// With a minute for the room to be read again.
constexpr Millis most_left_after_a_failure = 1h + 1min;

Millis turn_length_in(const server::Room& room) {
    return std::chrono::days(*room.settings().days_per_move);
}

}  // namespace

void SlowGamePromise::check_told(const std::string& code, std::optional<Millis> due_in) const {
    const Turn& turn = turns_.at(code);
    require(due_in.has_value(), "room {} was shown with no deadline", code);
    const Millis due = time.served + *due_in;
    require(due >= turn.earliest, "the deadline of room {} was told {} ms early", code,
            (turn.earliest - due).count());
    require(*due_in == 0ms || due <= turn.latest + telling_takes,
            "the deadline of room {} was told {} ms late", code, (due - turn.latest).count());
}

void SlowGamePromise::on_snapshot(const Connection& /*to*/, const proto::Snapshot& snapshot) {
    if (!turns_.contains(snapshot.code) || !snapshot.game) return;
    require(!snapshot.paused, "room {} was paused", snapshot.code);
    if (snapshot.game->rev == history.find_room(snapshot.code)->room.rev())
        check_told(snapshot.code, snapshot.game->turn.value().due_in);
}

void SlowGamePromise::on_reply(const Connection& /*to*/, const Asked& asked, const proto::ReplyBody& reply) {
    const auto* mine = std::get_if<proto::reply::OngoingGames>(&reply);
    if (mine == nullptr) return;
    for (const proto::OngoingGame& game : mine->games) {
        const auto turn = turns_.find(game.room);
        if (turn != turns_.end() && turn->second.stored < asked.moment) check_told(game.room, game.due_in);
    }
}

void SlowGamePromise::check_ending(const RoomHistory& room, const server::Ended& ended) const {
    const std::string& code = room.room.code();
    require(ended.reason != proto::Reason::Abandoned, "the game in room {} ended because somebody was away",
            code);
    const bool is_out_of_time = ended.spent >= turn_length_in(room.room);
    const bool forfeits = ended.reason == proto::Reason::Forfeit && !history.seats_the_deleted(room);
    if (!is_out_of_time && ended.reason != proto::Reason::Time && !forfeits) return;

    const Millis early_by = turns_.at(code).earliest - wire.batch_served;
    require(early_by <= 0ms, "the deadline of room {} fell {} ms early", code, early_by.count());
    const server::Match& match = *room.room.match();
    const bool is_void =
        !room.room.tournament() &&
        (match.awaits_first_move() || (room.room.settings().rated && !match.both_have_acted()));
    require(ended.winner_seat == (is_void ? std::nullopt : std::optional(1 - match.seat_to_act())),
            "the deadline of room {} gave the wrong result", code);
}

void SlowGamePromise::on_write(const server::Write& write) {
    if (std::holds_alternative<server::write::RunningTimeReached>(write))
        running_time_stored_at_ = wire.batch_served;
    const auto* stored = std::get_if<server::write::Event>(&write);
    if (stored == nullptr) return;
    const RoomHistory& room = history.room(stored->room);
    if (!room.room.is_slow()) return;
    const std::string& code = room.room.code();

    if (const auto* ended = event_in<server::Ended>(write)) {
        check_ending(room, *ended);
        turns_.erase(code);
        return;
    }
    const bool acts = event_in<server::Acted>(write) != nullptr;
    require(!acts || wire.batch_served <= turns_.at(code).latest + telling_takes,
            "a move in room {} was taken after its deadline", code);
    if (acts || event_in<server::Started>(write) || event_in<server::TookBack>(write)) {
        const Millis due = time.served + turn_length_in(room.room);
        turns_[code] = {due - telling_takes, due + telling_takes, wire.moment};
    }
}

void SlowGamePromise::on_failed_commit() {
    for (auto& [code, turn] : turns_)
        turn.latest = std::max(turn.latest, time.served + most_left_after_a_failure);
}

void SlowGamePromise::on_crash() {
    const Millis forgotten =
        time.served - std::exchange(running_time_stored_at_, time.served) + telling_takes;
    for (auto& [code, turn] : turns_) turn.latest += std::min(forgotten, most_given_back_by_a_crash);
}

void SlowGamePromise::on_left_alone(Wait wait) {
    for (const auto& [code, turn] : turns_)
        require(wait != Wait::Weeks && time.served <= turn.latest + 1s, "the deadline of room {} never fell",
                code);
}

}  // namespace gomoku::sim
