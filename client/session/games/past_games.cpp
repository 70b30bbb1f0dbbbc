#include "client/session/games/past_games.hpp"

#include <algorithm>
#include <utility>

#include "client/session/games/game_recorder.hpp"

namespace gomoku::client {
namespace {

constexpr int fetched_a_page = 100;
constexpr int most_pages_fetched = 5;

}  // namespace

void PastGames::fetch() {
    is_wanted_again_ = fetching_for_.has_value();
    if (fetching_for_ || !session_.account().player().account) return;
    fetching_for_ = session_.account().player().id;
    ask_for_page(std::nullopt, most_pages_fetched);
}

void PastGames::ask_for_page(std::optional<std::string> after, int pages_left) {
    const proto::request::ListGames request{fetching_for_, std::move(after), fetched_a_page};
    session_.ask(request, [this, pages_left](const Response<proto::reply::GameList>& response) {
        if (!response.reply) return finish(false);
        const bool goes_on = take(response.reply->games) && response.reply->next && pages_left > 1;
        goes_on ? ask_for_page(response.reply->next, pages_left - 1) : finish(true);
    });
}

bool PastGames::take(const std::vector<proto::PastGame>& page) {
    const Millis known_until = store_.fetched_until(*fetching_for_);
    const std::vector<OpenGame> open = store_.open_games();
    for (const proto::PastGame& past : page) {
        if (past.ended_at <= known_until) return false;
        const int seat = sits_in({past.seats[0]}, *fetching_for_) ? 0 : 1;
        // A game that is open here gets its ending under the key that it has.
        const bool is_open = std::ranges::any_of(
            open, [&](const OpenGame& game) { return game.key == store_.key_of(game.code, past.id, seat); });
        if (is_open || past.moves.size() <= past.settings.moves.size()) continue;
        fetched_.push_back(
            {store_.key_of("", past.id, seat), past.ended_at, saved_game_of(past, seat, store_)});
    }
    return true;
}

void PastGames::finish(bool is_complete) {
    // To keep a part would pass over the older games for good.
    if (is_complete && !fetched_.empty()) store_.add_fetched(*fetching_for_, std::move(fetched_));
    fetched_.clear();
    fetching_for_.reset();
    if (is_wanted_again_) fetch();
}

}  // namespace gomoku::client
