#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "common/records/notice.hpp"
#include "common/records/record.hpp"

namespace gomoku::client {

struct KeptGame {
    records::Record record;
    std::optional<Colour> own_colour;  ///< Empty for two at one screen, and while the colours are open.
    bool between_people = false;       ///< Read as false once no server would still hold the game.
    bool at_one_screen = false;        ///< Which is not "between people": nobody there can be cheated.

    /// It may still be going on, so the engine must keep out of it.
    bool is_live() const { return between_people && !record.result; }
    bool operator==(const KeptGame&) const = default;
};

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
    /// Empty if the file can't be read.
    std::optional<KeptGame> read(const std::string& name) const;
    /// Whether the record is a recent game between people that has not ended, or the start of one.
    bool is_live(const records::Record& record) const;

    /// These return the cause of a failure. Keeping a game again replaces it.
    std::optional<records::Notice> keep(const std::string& name, const KeptGame& game) const;
    std::optional<std::error_code> remove(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace gomoku::client
