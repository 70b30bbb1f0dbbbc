#pragma once

#include <memory>

#include "server/core/lobby/invitation_archive.hpp"
#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {

void store(Sql& sql, const write::Invitation& change);
void store(Sql& sql, const write::EndInvitation& change);

std::unique_ptr<InvitationArchive> make_invitation_archive(Sql& sql);

}  // namespace gomoku::server
