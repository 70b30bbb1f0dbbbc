#include "client/session/club_view.hpp"

#include <algorithm>

#include "client/session/room_view.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_lobby_lines = 200;
constexpr std::size_t most_challenges = 32;

void clean_player(proto::PlayerInfo& player) {
    player.name = shown_text(player.name);
}

bool is_impossible(const proto::PastGame& game) {
    const proto::Snapshot snapshot{.code = "?",
                                   .settings = game.settings,
                                   .game = proto::GameState{.moves = game.moves, .result = game.result}};
    return !RoomView::from(snapshot, std::nullopt, Millis{0});
}

}  // namespace

void ClubView::add_chat(proto::ChatLine line) {
    if (std::ranges::count(chat, line.id, &proto::ChatLine::id) > 0) return;
    clean(line);
    if (chat.size() >= most_lobby_lines) chat.erase(chat.begin());
    chat.push_back(std::move(line));
}

void ClubView::add_challenge(proto::event::Challenged challenge) {
    clean_player(challenge.from);
    clean(challenge.settings);
    if (challenges.size() < most_challenges) challenges.push_back(std::move(challenge));
}

void clean(proto::ReplyBody& reply) {
    namespace replies = proto::reply;
    if (auto* welcome = std::get_if<replies::Welcome>(&reply)) {
        clean_player(welcome->player);
        for (proto::Ignored& entry : welcome->ignored) clean_player(entry.player);
    } else if (auto* account = std::get_if<replies::Account>(&reply)) {
        clean_player(account->player);
    } else if (auto* profile = std::get_if<replies::PlayerProfile>(&reply)) {
        clean_player(profile->player);
    } else if (auto* list = std::get_if<replies::PlayerList>(&reply)) {
        for (proto::PlayerEntry& entry : list->players) clean_player(entry.player);
    } else if (auto* secret = std::get_if<replies::NewPassword>(&reply)) {
        secret->password = shown_text(secret->password);
    } else if (auto* page = std::get_if<replies::GameList>(&reply)) {
        std::erase_if(page->games, is_impossible);
        for (proto::PastGame& game : page->games) {
            clean(game.settings);
            clean(game.seats);
        }
    }
}

}  // namespace gomoku::client
