#pragma once

#include <memory>

#include "server/store/sql/sql.hpp"

namespace gomoku::server {

/// The connection must outlast it. It keeps nothing itself, so it serves as many threads as that does.
std::unique_ptr<Archive> make_archive(Sql& sql);

}  // namespace gomoku::server
