#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/session/games/game_store.hpp"
#include "client/storage/game_library.hpp"
#include "client/storage/job.hpp"
#include "client/storage/json_file.hpp"

namespace gomoku::client {

/// Adds games to the library in the background. One that could not be written is held until it can be.
class GameSaver {
public:
    GameSaver(GameLibrary library, FileProblems& problems)
        : library_(std::move(library)), problems_(problems) {}

    /// Waits for what is being written.
    const GameLibrary& library();
    /// As it was last kept, whether or not that has been written. An unreadable file gives an empty game.
    std::optional<SavedGame> find(const std::string& key);
    void keep(const std::string& key, const SavedGame& game);
    /// Keeps those that the library lacks. A server's archive does not name rooms, so a game that was played
    /// here has another key, and is known by its moves.
    void add_missing(std::vector<FetchedGame> games);
    /// Deletes the file of that name, and anything that waits to be written to it.
    std::optional<std::error_code> remove(const std::string& name);
    /// Starts to write whatever is waiting, unless that is under way.
    void write_waiting();
    /// Takes note of how the writing went, if it has ended.
    void collect();
    /// The last attempt left something unwritten.
    bool is_failing() const { return failing_ && !waiting_.empty(); }

private:
    struct Waiting {
        std::string name;
        SavedGame game;
    };
    struct Outcome {
        std::vector<std::string> written;  ///< Keys.
        std::optional<records::Notice> failure;
    };

    GameLibrary library_;
    FileProblems& problems_;
    std::map<std::string, Waiting> waiting_;  ///< By key. It changes only while nothing is being written.
    Job<Outcome> writing_;
    bool failing_ = false;
    std::string last_key_;  ///< The game last kept and its file, so that a move need not search the library.
    std::string last_name_;
};

}  // namespace gomoku::client
