#include "client/session/rooms/second_player.hpp"

#include "client/session/rooms/table_actions.hpp"

namespace gomoku::client {
namespace {

proto::Rev rev_of(const Room& room) {
    const auto& game = room.view()->snapshot().game;
    return game ? game->rev : -1;
}

}  // namespace

SecondPlayer::SecondPlayer(Identity identity, KeySource keys)
    : session_(std::move(identity), std::move(keys)) {
    session_.listen(*this);
}

bool SecondPlayer::has_the_turn(const Room& first) const {
    if (!first.view() || room() == nullptr) return false;
    const proto::Turn* turn = (rev_of(first) <= rev_of(*room_) ? first : *room_).view()->turn();
    return turn != nullptr && turn->seat == room_->view()->seat();
}

void SecondPlayer::on_first_players_room_changed(Room& first) {
    if (first.view() && room_ == nullptr) room_ = &session_.rooms().join(first.code());
    grant_offer(first);
}

void SecondPlayer::leave_room() {
    if (room_ != nullptr) session_.rooms().leave(*std::exchange(room_, nullptr));
    granted_.reset();
}

void SecondPlayer::grant_offer(Room& room) {
    const auto offer = room.settled() ? offer_to_answer(*room.view()) : std::nullopt;
    if (!offer || granted_ == std::pair(rev_of(room), *offer)) return;
    granted_ = {rev_of(room), *offer};
    room.answer(offer->what, true);
}

}  // namespace gomoku::client
