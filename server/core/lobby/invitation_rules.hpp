#pragma once

#include <string>

#include "server/core/people/people.hpp"

/// What holds for every seek and challenge, slow or not.
namespace gomoku::server {

/// Refuses what this player can't invite anybody to, and otherwise states the board's size.
Objection vet_invitation(const proto::PlayerInfo& maker, proto::Settings& settings);

/// Equal for the seeks that ask for the same game. Empty for one with odds, which must be taken by hand.
std::string pool_of(const proto::Settings& settings, const proto::PlayerInfo& seeker);

/// May read.
bool either_blocks(const People& people, const std::string& one_id, const std::string& other_id);
/// These two may read.
Objection check_may_challenge(const People& people, const proto::PlayerInfo& maker,
                              const proto::PlayerInfo& challenged, const proto::Settings& settings);
Objection check_may_take_seek(const People& people, const proto::PlayerInfo& maker,
                              const proto::PlayerInfo& taker, const proto::Settings& settings);

Error no_such_seek();
Error challenge_is_over();

}  // namespace gomoku::server
