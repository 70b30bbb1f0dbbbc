#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/core/types.hpp"

namespace gomoku::server {

/// As "2026-03-14T09-26-53Z", which sorts by date and which every file system allows.
std::string folder_name_for(Date date);

/// The folder of scheduled backups. It knows them by their names, and touches nothing else that is there.
class BackupShelf {
public:
    struct Backup {
        std::filesystem::path folder;
        Date date;
        bool is_damaged = false;
    };

    explicit BackupShelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// One dated after `now` was made under a wrong date, and counts as older than the others.
    std::vector<Backup> newest_first(Date now) const;
    std::optional<Backup> newest(Date now) const;
    std::optional<Backup> newest_sound(Date now) const;
    bool has_one_within(std::chrono::hours span, Date now) const;

    /// Where a backup is made. Nothing there is ever taken for one.
    std::filesystem::path draft() const { return folder_ / "next.unfinished"; }
    std::filesystem::path shelve_draft(Date date, bool is_damaged) const;
    /// Damaged backups never push out the last sound one.
    void keep_newest(int count, Date now) const;

private:
    std::filesystem::path folder_;
};

}  // namespace gomoku::server
