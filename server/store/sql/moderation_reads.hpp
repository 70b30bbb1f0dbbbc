#pragma once

#include <memory>

#include "server/core/moderation/moderation_archive.hpp"
#include "server/store/sql/shared_reads.hpp"

namespace gomoku::server {

std::unique_ptr<ModerationArchive> make_moderation_archive(Sql& sql);

}  // namespace gomoku::server
