#pragma once

#include <memory>

#include "server/core/lobby/invitation_archive.hpp"
#include "server/store/sqlite/queries.hpp"

namespace gomoku::server {

void store(Statements& sql, const write::Invitation& change);
void store(Statements& sql, const write::EndInvitation& change);

std::unique_ptr<InvitationArchive> make_invitation_archive(Queries& queries);

}  // namespace gomoku::server
