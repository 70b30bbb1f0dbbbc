#pragma once

#include "tests/sim/promises/changes.hpp"

/// The part of changes.hpp that is about following, slow invitations and tournaments.
namespace gomoku::sim {

/// Empty for a request that asks for no such change.
std::vector<Change> club_changes_asked(const proto::RequestBody& request, const std::string& player);
bool club_is_already_so(const proto::RequestBody& request, const PlayerHistory& player,
                        const History& history);
std::optional<Change> club_change_made(const server::Write& write, const History& history);

/// Whether a set time, an expiry, a forfeit, a ban or a deleted account accounts for the write.
bool club_change_may_come_unasked(const server::Write& write, const History& history,
                                  const server::Limits& limits, Millis served);

}  // namespace gomoku::sim
