#include "server/core/results.hpp"

#include <cmath>
#include <utility>

namespace gomoku::server {
namespace {

/// Each game is a rating period, and so is each week without one.
Glicko as_of(const StoredRating& stored, Time now) {
    const std::chrono::duration<double, std::chrono::weeks::period> away = now - stored.rated_at;
    return after_idling(stored.glicko, std::max(0.0, away.count()));
}

}  // namespace

proto::Rating shown_rating(const StoredRating& stored) {
    return {static_cast<int>(std::lround(stored.glicko.rating)),
            static_cast<int>(std::lround(stored.glicko.deviation)), stored.games};
}

std::optional<proto::Rating> shown_rating(const std::shared_ptr<StoredRating>& held) {
    return held ? std::optional(shown_rating(*held)) : std::nullopt;
}

std::shared_ptr<StoredRating> Results::rating_of(const proto::PlayerInfo& player, const std::string& rules) {
    if (!player.account) return nullptr;
    std::weak_ptr<StoredRating>& slot = held_[{player.id, rules}];
    std::shared_ptr<StoredRating> rating = slot.lock();
    if (!rating) slot = rating = std::make_shared<StoredRating>(archive_.rating_of(player.id, rules));
    return rating;
}

void Results::load_ratings(LiveRoom& live) {
    const Room& room = live.room;
    for (const int seat : {0, 1}) {
        live.ratings[seat] =
            room.is_person(seat) ? rating_of(*room.seat(seat)->player, room.settings().rules) : nullptr;
    }
}

void Results::forget_unheld() {
    std::erase_if(held_, [](const auto& entry) { return entry.second.expired(); });
}

std::array<int, 2> Results::rate(const LiveRoom& live, const Ended& ended, Time now) {
    const std::array before{as_of(*live.ratings[0], now), as_of(*live.ratings[1], now)};
    std::array<int, 2> changes{};
    for (const int seat : {0, 1}) {
        const std::shared_ptr<StoredRating>& held = live.ratings[seat];
        const double score = !ended.winner_seat ? 0.5 : ended.winner_seat == seat ? 1 : 0;
        const GlickoResult result{before[other_seat(seat)], score};
        const StoredRating after{after_period(before[seat], {&result, 1}), held->games + 1, now};
        changes[seat] = shown_rating(after).rating - shown_rating(*held).rating;
        // This also holds the copy until the disk has caught up with it.
        journal_.on_failure([held, old = std::exchange(*held, after)] { *held = old; });
        journal_.write(write::Rating{live.room.seat(seat)->player->id, live.room.settings().rules, after});
    }
    return changes;
}

void Results::book(const LiveRoom& live, Ended& ended, Time now) {
    if (ended.outcome == proto::Outcome::Void) return;
    const Room& room = live.room;
    if (room.settings().rated) ended.rating_changes = rate(live, ended, now);
    const Match& match = *room.match();
    StoredGame game{match.id, now, room.settings(), {}, std::nullopt, match.game.moves(), ended};
    for (const int seat : {0, 1}) {
        game.players[seat] = room.seat(seat)->player;
        if (match.colour_of(seat) == Colour::Black) game.black_seat = seat;
    }
    journal_.write(write::Game{std::make_shared<const StoredGame>(std::move(game))});
}

}  // namespace gomoku::server
