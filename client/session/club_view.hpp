#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/messages.hpp"

namespace gomoku::client {

/// This player's seek or challenge.
struct Wish {
    proto::Settings settings;
    std::optional<proto::PlayerInfo> opponent;  ///< Empty for quick pairing.
    Millis since{0};
    std::optional<std::string> offered_bot;  ///< Nobody has come, and this level would fit.
    std::string challenge;                   ///< Its id, once the server has given one.
};

/// What the player knows of a server outside its rooms. Its text is fit to show.
struct ClubView {
    std::vector<proto::ChatLine> chat;                 ///< The lobby's, while that is watched.
    std::vector<proto::event::Challenged> challenges;  ///< To this player, the oldest first.
    std::optional<Wish> wish;

    void add_chat(proto::ChatLine line);
    void add_challenge(proto::event::Challenged challenge);
};

/// Makes a reply's text fit to show, and drops the games that can't have been played.
void clean(proto::ReplyBody& reply);

}  // namespace gomoku::client
