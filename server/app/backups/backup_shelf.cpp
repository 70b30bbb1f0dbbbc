#include "server/app/backups/backup_shelf.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "server/store/data_folder.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view damaged_ending = "-damaged";

std::optional<BackupShelf::Backup> backup_at(const std::filesystem::path& folder) {
    const std::string name = folder.filename().string();
    std::tm time{};
    const char* ending = strptime(name.c_str(), "%Y-%m-%dT%H-%M-%SZ", &time);
    if (ending == nullptr || (*ending != '\0' && ending != damaged_ending)) return std::nullopt;
    if (!std::filesystem::exists(DataFiles{folder}.database())) return std::nullopt;
    return BackupShelf::Backup{folder, Date{std::chrono::seconds(timegm(&time))}, ending == damaged_ending};
}

}  // namespace

std::string folder_name_for(Date date) {
    const std::time_t time = std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count();
    return fmt::format("{:%Y-%m-%dT%H-%M-%SZ}", fmt::gmtime(time));
}

std::vector<BackupShelf::Backup> BackupShelf::newest_first(Date now) const {
    std::vector<Backup> backups;
    if (!std::filesystem::is_directory(folder_)) return backups;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
        if (auto backup = backup_at(entry.path())) backups.push_back(std::move(*backup));
    }
    std::ranges::sort(backups, std::greater{},
                      [&](const Backup& backup) { return std::pair{backup.date <= now, backup.date}; });
    return backups;
}

std::optional<BackupShelf::Backup> BackupShelf::newest(Date now) const {
    const auto backups = newest_first(now);
    if (backups.empty()) return std::nullopt;
    return backups.front();
}

std::optional<BackupShelf::Backup> BackupShelf::newest_sound(Date now) const {
    const auto backups = newest_first(now);
    const auto sound = std::ranges::find(backups, false, &Backup::is_damaged);
    if (sound == backups.end()) return std::nullopt;
    return *sound;
}

bool BackupShelf::has_one_within(std::chrono::hours span, Date now) const {
    return std::ranges::any_of(
        newest_first(now), [&](const Backup& backup) { return std::chrono::abs(now - backup.date) < span; });
}

std::filesystem::path BackupShelf::shelve_draft(Date date, bool is_damaged) const {
    auto place = folder_ / folder_name_for(date).append(is_damaged ? damaged_ending : "");
    std::filesystem::rename(draft(), place);
    flush_to_disk(folder_);
    return place;
}

void BackupShelf::keep_newest(int count, Date now) const {
    bool has_sound_one = false;
    for (const Backup& backup : newest_first(now)) {
        const bool is_first_sound = !backup.is_damaged && !std::exchange(has_sound_one, true);
        if (--count >= 0 || is_first_sound) continue;
        // Half removed, it must not pass for a backup.
        std::filesystem::rename(backup.folder, draft());
        std::filesystem::remove_all(draft());
    }
}

}  // namespace gomoku::server
