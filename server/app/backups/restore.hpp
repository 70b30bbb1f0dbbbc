#pragma once

#include <filesystem>
#include <optional>

#include "server/store/data_folder.hpp"
#include "server/store/sqlite/check.hpp"

namespace gomoku::server {

struct Restored {
    Damage damage;                                  ///< What was damaged in the backup.
    std::optional<std::filesystem::path> replaced;  ///< A data folder, with what was there before.
};

/// Makes a checked copy of the backup the data of a stopped server. It works inside the data folder, which
/// may be a link or a mount, and deletes nothing. Keys that the backup lacks stay. Throws std::runtime_error
/// with the cause. If it is interrupted, the data is either as it was or refused until it is run again.
Restored restore(const DataFiles& backup, const DataFiles& data, bool uses_own_certificate);

void refuse_unfinished_restore(const DataFiles& data);

/// The backups of a new, empty database would soon push out those that have the games.
void refuse_lost_database(const DataFiles& data, const std::filesystem::path& backups);

}  // namespace gomoku::server
