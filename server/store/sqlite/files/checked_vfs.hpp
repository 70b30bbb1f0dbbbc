#pragma once

namespace gomoku::server {

/// The name of a layer over SQLite's default file system. It sets the checksum of each page that is written,
/// and fails the read of a page that lacks its own with SQLITE_CORRUPT.
const char* checked_vfs();

}  // namespace gomoku::server
