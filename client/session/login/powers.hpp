#pragma once

#include <string>

#include "client/session/login/account.hpp"

/// What a club's staff are offered. The server has the last word.
namespace gomoku::client {

/// Whether the player is of the staff, and the other ranks below them.
inline bool outranks(const Account& account, const std::string& other_id) {
    const auto other = account.role_of(other_id);
    if (!account.role() || other_id == account.player().id) return false;
    return !other || (other == proto::Role::Moderator && account.role() == proto::Role::Host);
}

inline bool may_remove_line(const Account& account, const proto::ChatLine& line) {
    return account.role() == proto::Role::Host || outranks(account, line.from.id) ||
           (account.role() && line.from.id == account.player().id);
}

inline bool may_clear_position(const Account& account, const proto::Study& board) {
    return account.role() || board.maker == account.player().id;
}

inline bool may_sanction_for_good(const Account& account, proto::Sanction action) {
    return action == proto::Sanction::Mute || account.role() == proto::Role::Host;
}

}  // namespace gomoku::client
