#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "client/storage/game_library.hpp"
#include "client/storage/job.hpp"
#include "client/storage/link.hpp"
#include "proto/state.hpp"

namespace gomoku::client {

/// Where a game is played. Its name in the profile is "computer", "pair", "hosted" or "remote".
enum class Venue : std::uint8_t { Computer, Pair, Hosted, Remote };

struct UnfinishedGame {
    Venue venue = Venue::Computer;
    std::string address;  ///< Of a remote server.
    std::string code;
    std::string opponent;  ///< A name, or empty while nobody has come or against the computer.
    std::string bot;
    std::string rules;
    std::string key;          ///< In the library of games; empty until the game starts.
    std::string fingerprint;  ///< That a remote server gave as its own, if any.
    std::uint16_t port = 0;   ///< That it was hosted on.

    bool operator==(const UnfinishedGame&) const = default;
};

/// The player's choices, shared by all their windows.
struct Preferences {
    std::string name;
    proto::Settings game;  ///< The last new game's.
    std::string level = "casual";
    std::string folder;  ///< Of the last file opened or saved.

    std::string theme = "kaya";
    std::string background;  ///< A picture's path.
    std::string language;    ///< Empty for the system's.
    int scale_percent = 0;   ///< 0 follows the display.
    bool sound = true;
    bool move_numbers = false;
    bool confirm_moves = false;
    bool reduced_motion = false;
    bool show_threats = false;

    bool operator==(const Preferences&) const = default;
};

/// The user's puzzles, shared by all their windows. It only ever grows.
struct PuzzleProgress {
    std::vector<std::string> own;    ///< As coach::puzzle_text writes them, the oldest first.
    std::set<std::string> solved;    ///< By coach::position_text.
    std::set<std::string> searched;  ///< The games in the library that were searched for missed wins.

    void merge(const PuzzleProgress& other);
    bool operator==(const PuzzleProgress&) const = default;
};

/// What makes one window one player.
struct Keyring {
    std::map<std::string, std::string> tokens;        ///< By a server's fingerprint, address or folder.
    std::map<std::string, std::string> certificates;  ///< By address: a fingerprint, or "authority".
    std::vector<UnfinishedGame> unfinished;           ///< The latest first.
    std::string recent_address;

    bool operator==(const Keyring&) const = default;
};

/// A window's files: the first profile folder that no other window holds, and those that all share.
class Profile {
public:
    struct Folders {
        std::filesystem::path config;
        std::filesystem::path data;
    };
    /// By the XDG rules. Throws std::runtime_error if there is no home.
    static Folders usual_folders();

    /// Throws std::runtime_error if no folder can be had.
    explicit Profile(const Folders& folders);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    /// The player's name: the one for this run, if there is one.
    const std::string& name() const { return name_for_this_run ? *name_for_this_run : preferences.name; }
    void set_name(const std::string& name);

    /// The unfinished games of the folders that no window holds.
    std::vector<UnfinishedGame> games_elsewhere() const;
    /// The unfinished game, here or elsewhere, that the link leads to.
    std::optional<UnfinishedGame> game_at(const Link& link) const;
    /// Moves to the folder that has the game, and so becomes its player. False if there is none to be had.
    bool take_over(const UnfinishedGame& game);
    /// Moves to the folder that the window began in, if that is free.
    void come_back();
    /// Takes the game off its folder's list, and leaves its copy in the library with no result.
    void forget(const UnfinishedGame& game);
    /// Marks the library's copy as one that will never get a result.
    void void_game(const std::string& key);
    /// The folder of the window's own server.
    std::filesystem::path server_folder(Venue venue) const;
    /// Renames that folder and forgets its games. Returns its new name.
    std::optional<std::filesystem::path> set_server_aside(Venue venue);

    /// Writes whatever has changed.
    void save();
    /// Waits for what is being added to it.
    const GameLibrary& games();
    /// Adds to the library in the background, where a failure becomes a problem.
    void keep(const std::string& key, const KeptGame& game);
    /// Sentences about files that could not be read or written, in the language of the moment.
    std::vector<std::string> take_problems();

    Preferences preferences;
    Keyring keyring;
    PuzzleProgress puzzles;
    std::optional<std::string> name_for_this_run;

private:
    template <class Content>
    struct File {
        std::filesystem::path path;  ///< Empty if it must be left alone.
        Content saved;
    };
    template <class Content>
    void load(File<Content>& file, Content& content);
    template <class Content>
    void store(File<Content>& file, const Content& content);
    void note_keeping();
    std::vector<std::filesystem::path> other_folders() const;
    /// Leaves the cause of a failure in errno.
    bool move_to(const std::filesystem::path& folder);

    GameLibrary games_;
    Job<std::optional<std::string>> keeping_;
    bool keeping_fails_ = false;
    std::string kept_key_;  ///< The game last kept and its file, so that a move need not search the library.
    std::string kept_name_;
    std::filesystem::path first_folder_;
    std::filesystem::path folder_;
    int lock_ = -1;
    File<Preferences> preferences_file_;
    File<Keyring> keyring_file_;
    File<PuzzleProgress> puzzles_file_;
    std::vector<std::function<std::string()>> problems_;
};

}  // namespace gomoku::client
