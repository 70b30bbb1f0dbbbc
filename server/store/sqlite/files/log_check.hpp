#pragma once

#include <filesystem>

namespace gomoku::server {

/// Whether the log beside this database has lost a commit. SQLite takes the first bad frame for the end of a
/// write that a crash cut short, and drops all after it without a word; this tells the two apart.
/// No connection of this process may be open, since closing a file releases the process's locks on it.
bool log_has_lost_commits(const std::filesystem::path& database);

}  // namespace gomoku::server
