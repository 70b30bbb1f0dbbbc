#include "client/storage/profile.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>

#include "client/text/file_wording.hpp"
#include "client/text/tr.hpp"
#include "common/records/write.hpp"

namespace gomoku::client {

namespace fs = std::filesystem;
using nlohmann::json;

NLOHMANN_JSON_SERIALIZE_ENUM(Venue, {{Venue::Remote, "remote"},
                                     {Venue::Computer, "computer"},
                                     {Venue::Pair, "pair"},
                                     {Venue::Hosted, "hosted"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(UnfinishedGame, venue, address, code, opponent, bot, rules,
                                                key, fingerprint, port)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PuzzleProgress, own, solved, searched)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Keyring, tokens, certificates, unfinished, recent_address)

static void to_json(json& out, const Preferences& preferences) {
    const proto::Settings& game = preferences.game;
    const TimeControl clock = game.clock.value_or(TimeControl{});
    out = {{"name", preferences.name},
           {"level", preferences.level},
           {"folder", preferences.folder},
           {"rules", game.rules},
           {"size", game.size.value_or(Variant{}.size)},
           {"opening", game.opening},
           {"colour", proto::wire_name(game.colour)},
           {"base_ms", clock.base.count()},
           {"increment_ms", clock.increment.count()},
           {"listed", game.listed},
           {"rated", game.rated},
           {"theme", preferences.theme},
           {"background", preferences.background},
           {"language", preferences.language},
           {"scale_percent", preferences.scale_percent},
           {"sound", preferences.sound},
           {"move_numbers", preferences.move_numbers},
           {"confirm_moves", preferences.confirm_moves},
           {"reduced_motion", preferences.reduced_motion},
           {"show_threats", preferences.show_threats}};
}

static void from_json(const json& in, Preferences& preferences) {
    proto::Settings& game = preferences.game;
    const auto read = [&](const char* key, auto& value) { value = in.value(key, value); };
    read("name", preferences.name);
    read("level", preferences.level);
    read("folder", preferences.folder);
    read("theme", preferences.theme);
    read("background", preferences.background);
    read("language", preferences.language);
    read("scale_percent", preferences.scale_percent);
    read("sound", preferences.sound);
    read("move_numbers", preferences.move_numbers);
    read("confirm_moves", preferences.confirm_moves);
    read("reduced_motion", preferences.reduced_motion);
    read("show_threats", preferences.show_threats);
    read("rules", game.rules);
    game.size = in.value("size", Variant{}.size);
    read("opening", game.opening);
    game.colour = proto::from_wire_name<proto::ColourWish>(in.value("colour", "random"));
    read("listed", game.listed);
    read("rated", game.rated);
    const TimeControl clock{Millis{in.value("base_ms", 0)}, Millis{in.value("increment_ms", 0)}};
    if (clock.base > Millis{0}) game.clock = clock;
}

namespace {

constexpr int file_version = 1;
constexpr int most_windows = 100;
constexpr int deepest_json = 8;

bool is_shallow(int depth, json::parse_event_t, json&) {
    return depth < deepest_json;
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* set = std::getenv(variable);
    if (set != nullptr && *set == '/') return fs::path(set) / "gomoku";
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') throw std::runtime_error(tr("HOME is not set"));
    return fs::path(home) / under_home / "gomoku";
}

/// Moves a damaged file to a name that is not yet taken.
std::optional<fs::path> set_aside(const fs::path& path) {
    std::error_code error;
    fs::path kept = path.string() + ".damaged";
    for (int n = 2; fs::exists(kept, error); ++n) kept = path.string() + ".damaged-" + std::to_string(n);
    fs::rename(path, kept, error);
    return error ? std::nullopt : std::optional(kept);
}

/// The locked file's descriptor, or -1 with the cause in errno.
int lock_folder(const fs::path& folder) {
    const int lock = open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
    const int cause = errno;
    close(lock);
    errno = cause;
    return -1;
}

/// None if a window holds the folder. Damage is left for the window that takes it to report.
std::vector<UnfinishedGame> games_free_in(const fs::path& folder) {
    try {
        const json read = json::parse(std::ifstream(folder / "profile.json"), is_shallow);
        if (read.at("version").get<int>() > file_version) return {};
        std::vector<UnfinishedGame> games = read.get<Keyring>().unfinished;
        const int lock = games.empty() ? -1 : lock_folder(folder);
        if (lock < 0) return {};
        close(lock);
        return games;
    } catch (const json::exception&) {
        return {};
    }
}

}  // namespace

void PuzzleProgress::merge(const PuzzleProgress& other) {
    for (const std::string& puzzle : other.own) {
        if (std::ranges::count(own, puzzle) == 0) own.push_back(puzzle);
    }
    solved.insert(other.solved.begin(), other.solved.end());
    searched.insert(other.searched.begin(), other.searched.end());
}

Profile::Folders Profile::usual_folders() {
    return {xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_DATA_HOME", ".local/share")};
}

Profile::Profile(const Folders& folders) : games_(folders.data / "games") {
    std::error_code ignored;  // Opening the lock reports what matters.
    for (int number = 1;; ++number) {
        first_folder_ = folders.data / "profiles" / std::to_string(number);
        fs::create_directories(first_folder_, ignored);
        fs::permissions(first_folder_, fs::perms::owner_all, ignored);
        if (move_to(first_folder_)) break;
        if (const int cause = errno; cause != EWOULDBLOCK || number == most_windows) {
            throw std::runtime_error(tr("cannot use {0}: {1}", first_folder_.string(), std::strerror(cause)));
        }
    }
    fs::create_directories(folders.config, ignored);
    preferences_file_.path = folders.config / "client.json";
    puzzles_file_.path = folders.data / "puzzles.json";
    load(puzzles_file_, puzzles);
    load(preferences_file_, preferences);
}

Profile::~Profile() {
    close(lock_);
}

bool Profile::move_to(const fs::path& folder) {
    const int lock = lock_folder(folder);
    if (lock < 0) return false;
    store(keyring_file_, keyring);
    if (lock_ >= 0) close(lock_);
    lock_ = lock;
    folder_ = folder;
    keyring = {};
    keyring_file_ = {folder / "profile.json", {}};
    load(keyring_file_, keyring);
    return true;
}

void Profile::set_name(const std::string& name) {
    name_for_this_run.reset();
    preferences.name = name;
}

std::vector<fs::path> Profile::other_folders() const {
    std::vector<fs::path> folders;
    std::error_code ignored;
    for (int number = 1; number <= most_windows; ++number) {
        fs::path folder = folder_.parent_path() / std::to_string(number);
        if (folder != folder_ && fs::is_regular_file(folder / "profile.json", ignored))
            folders.push_back(std::move(folder));
    }
    return folders;
}

std::vector<UnfinishedGame> Profile::games_elsewhere() const {
    std::vector<UnfinishedGame> games;
    for (const fs::path& folder : other_folders())
        std::ranges::move(games_free_in(folder), std::back_inserter(games));
    return games;
}

std::optional<UnfinishedGame> Profile::game_at(const Link& link) const {
    for (const auto& games : {keyring.unfinished, games_elsewhere()}) {
        for (const UnfinishedGame& game : games) {
            const bool same_server = game.address == address_of(link) ||
                                     (!link.fingerprint.empty() && game.fingerprint == link.fingerprint);
            if (game.venue == Venue::Remote && game.code == link.code && same_server) return game;
        }
    }
    return std::nullopt;
}

bool Profile::take_over(const UnfinishedGame& game) {
    if (std::ranges::count(keyring.unfinished, game) > 0) return true;
    return std::ranges::any_of(other_folders(), [&](const fs::path& folder) {
        return std::ranges::count(games_free_in(folder), game) > 0 && move_to(folder);
    });
}

void Profile::come_back() {
    if (folder_ != first_folder_) move_to(first_folder_);
}

void Profile::forget(const UnfinishedGame& game) {
    if (!take_over(game)) return;
    void_game(game.key);
    std::erase(keyring.unfinished, game);
    save();
    come_back();
}

void Profile::void_game(const std::string& key) {
    const auto name = games().name_with(key);
    auto kept = name ? games().read(*name) : std::nullopt;
    if (!kept || kept->record.result) return;
    kept->record.result = records::Result{};
    keep(key, *kept);
}

fs::path Profile::server_folder(Venue venue) const {
    return folder_ / (venue == Venue::Hosted ? "hosted" : "local");
}

std::optional<fs::path> Profile::set_server_aside(Venue venue) {
    auto kept = set_aside(server_folder(venue));
    if (!kept) return std::nullopt;
    for (const UnfinishedGame& game : std::vector(keyring.unfinished)) {
        if (game.venue == Venue::Remote || server_folder(game.venue) != server_folder(venue)) continue;
        void_game(game.key);
        std::erase(keyring.unfinished, game);
    }
    save();
    return kept;
}

template <class Content>
void Profile::load(File<Content>& file, Content& content) {
    std::error_code error;
    if (!fs::exists(file.path, error)) return;
    try {
        std::ifstream stream(file.path);
        const json read = json::parse(stream, is_shallow);
        if (read.at("version").get<int>() > file_version) {
            problems_.emplace_back([path = file.path.string()] {
                return tr("{0} is from a newer Gomoku. It is left as it is, and the defaults are used.",
                          path);
            });
            file.path.clear();
            return;
        }
        content = file.saved = read.get<Content>();
    } catch (const std::exception&) {
        const auto kept = set_aside(file.path);
        problems_.emplace_back([path = kept.value_or(file.path).string()] {
            return tr("A settings file could not be read, so the defaults are used. It is kept as {0}.",
                      path);
        });
        if (!kept) file.path.clear();
    }
}

template <class Content>
void Profile::store(File<Content>& file, const Content& content) {
    if (file.path.empty() || content == file.saved) return;
    json written = content;
    // What this window did not change stays as another may have left it.
    const json before = std::exchange(file.saved, content);
    const json present = json::parse(std::ifstream(file.path), is_shallow, false);
    for (const auto& [key, value] : before.items()) {
        if (written[key] == value && present.contains(key)) written[key] = present[key];
    }
    written["version"] = file_version;
    const std::string text = written.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
    if (const auto cause = records::save_file(file.path, text)) {
        problems_.emplace_back([path = file.path.string(), cause] {
            return tr("{0} could not be saved: {1}", path, file_message(*cause));
        });
        return;
    }
    // Until this takes effect, the profile's folder keeps others out.
    std::error_code ignored;
    fs::permissions(file.path, fs::perms::owner_read | fs::perms::owner_write, ignored);
}

void Profile::save() {
    store(preferences_file_, preferences);
    store(keyring_file_, keyring);
    if (puzzles == puzzles_file_.saved) return;
    // Another window may have added to the file meanwhile.
    PuzzleProgress theirs;
    load(puzzles_file_, theirs);
    puzzles.merge(theirs);
    store(puzzles_file_, puzzles);
}

const GameLibrary& Profile::games() {
    keeping_.wait();
    note_keeping();
    return games_;
}

void Profile::keep(const std::string& key, const KeptGame& game) {
    if (std::exchange(kept_key_, key) != key) kept_name_ = games().name_for(key);
    keeping_.start([library = games(), name = kept_name_, game](const std::stop_token&) {
        return library.keep(name, game);
    });
}

/// A full disk is reported once, and not at every move.
void Profile::note_keeping() {
    const auto failure = keeping_.take();
    if (!failure || std::exchange(keeping_fails_, failure->has_value()) || !*failure) return;
    problems_.emplace_back([cause = **failure] {
        return tr("The game could not be added to My games: {0}", file_message(cause));
    });
}

std::vector<std::string> Profile::take_problems() {
    note_keeping();
    std::vector<std::string> sentences;
    for (const auto& problem : std::exchange(problems_, {})) sentences.push_back(problem());
    return sentences;
}

}  // namespace gomoku::client
