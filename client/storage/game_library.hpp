#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "client/session/games/saved_game.hpp"
#include "common/records/notice.hpp"
#include "common/rules/clock.hpp"

namespace gomoku::client {

/// Every game that the user has played, as SGF files named DATE-TIME-KEY.sgf. All their windows share it.
class GameLibrary {
public:
    explicit GameLibrary(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// What tells one player's game from every other, whatever a server calls its rooms and games.
    static std::string key_of(const std::string& room, const std::string& game, int seat);
    static std::string key_in(const std::string& name);
    /// As "2026-03-14 09:26"; empty for a file that someone else named.
    static std::string date_in(const std::string& name);

    /// The files' names, the latest first.
    std::vector<std::string> names() const;
    std::optional<std::string> name_with(const std::string& key) const;
    /// That name, or else a new one.
    std::string name_for(const std::string& key) const;
    /// The name for a game that was played at that time since 1970.
    static std::string name_at(const std::string& key, Millis time);
    /// Empty if the file can't be read.
    std::optional<SavedGame> read(const std::string& name) const;
    /// The latest games that can be read, and those with these keys, which may be far older.
    std::vector<SavedGame> recent(const std::set<std::string>& keys = {}) const;
    std::vector<SavedGame> written_since(Millis since_1970) const;

    /// These return the cause of a failure. Keeping a game again replaces it.
    std::optional<records::Notice> keep(const std::string& name, const SavedGame& game) const;
    std::optional<std::error_code> remove(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace gomoku::client
