#include "client/session/tournaments/board_calls.hpp"

#include <algorithm>
#include <utility>

#include "client/session/games/your_games.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_board_calls = 64;

bool holds_its_player(const Room* table) {
    if (table == nullptr || table->refusal()) return false;
    // A room that is still being entered may turn out to have such a game.
    if (!table->view()) return !table->delay();
    const RoomView& view = *table->view();
    const proto::Snapshot& state = view.snapshot();
    return view.seat() && view.turn() != nullptr && !state.settings.days_per_move &&
           (state.settings.clock || state.tournament || is_between_people(state.seats));
}

}  // namespace

void BoardCalls::on_paired(Call call) {
    const bool is_known = std::ranges::count(answered_, call.room) > 0 ||
                          std::ranges::count(waiting_, call.room, &Call::room) > 0;
    if (!is_known && waiting_.size() < most_board_calls) waiting_.push_back(std::move(call));
}

void BoardCalls::on_my_games(const std::vector<proto::OngoingGame>& games) {
    std::erase_if(waiting_, [&](const Call& call) {
        return std::ranges::count(games, call.room, &proto::OngoingGame::room) == 0;
    });
    for (const proto::OngoingGame& game : games) {
        if (game.tournament && !game.settings.days_per_move) on_paired({game.room, *game.tournament});
    }
}

std::optional<std::string> BoardCalls::take_due(const Room* table) {
    const auto here =
        table != nullptr ? std::ranges::find(waiting_, table->code(), &Call::room) : waiting_.end();
    const bool is_there = here != waiting_.end();
    if (waiting_.empty() || (!is_there && holds_its_player(table))) return std::nullopt;
    const auto is_free = [&](const Call& call) { return call.tournament.code != held_; };
    const auto due = is_there ? here : std::ranges::find_if(waiting_, is_free);
    if (due == waiting_.end()) return std::nullopt;
    answered_.push_back(due->room);
    waiting_.erase(due);
    if (answered_.size() > most_board_calls) answered_.pop_front();
    return is_there ? std::nullopt : std::optional(answered_.back());
}

bool BoardCalls::rings() {
    return !waiting_.empty() && std::exchange(rung_, waiting_.back().room) != waiting_.back().room;
}

}  // namespace gomoku::client
