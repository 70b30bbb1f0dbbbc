#pragma once

#include <chrono>
#include <filesystem>

#include "server/store/data_folder.hpp"

namespace gomoku::server {

struct BackupPlan {
    std::chrono::hours every{0};  ///< 0: never.
    int keep = 7;
    std::filesystem::path folder;       ///< Empty: in the data folder.
    bool needs_own_certificate = true;  ///< Not a setting. False beside an issued one.

    std::filesystem::path folder_for(const DataFiles& data) const {
        return folder.empty() ? data.backups() : folder;
    }
    bool operator==(const BackupPlan&) const = default;
};

}  // namespace gomoku::server
