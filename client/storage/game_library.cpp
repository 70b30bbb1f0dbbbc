#include "client/storage/game_library.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "client/storage/folders.hpp"
#include "common/files/read_file.hpp"
#include "common/records/write.hpp"

namespace gomoku::client {
namespace {

/// Our own SGF property: its version, the player's colour or "none", "people", "pair" or "computer", and
/// then "closed" if its server has given it up.
constexpr std::string_view own_property = "KEPT";
/// After this long without a move, a game no longer keeps the engine out: its server may be gone for good.
constexpr std::chrono::days longest_wait{30};
constexpr std::size_t key_length = 16;
constexpr std::string_view stamp_shape = "2026-03-14-092653-";

bool is_our_name(const std::string& name) {
    return name.size() == stamp_shape.size() + key_length + 4 &&
           name.find_first_not_of("0123456789-") >= stamp_shape.size();
}

}  // namespace

std::string GameLibrary::key_of(const std::string& room, const std::string& game, int seat) {
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a, since std::hash may change between builds.
    for (const char c : fmt::format("{} {} {}", room, game, seat))
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

std::string GameLibrary::key_in(const std::string& name) {
    return is_our_name(name) ? name.substr(stamp_shape.size(), key_length) : "";
}

std::string GameLibrary::date_in(const std::string& name) {
    if (!is_our_name(name)) return {};
    return fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2));
}

std::vector<std::string> GameLibrary::names() const {
    std::vector<std::string> found;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder_, error), end; !error && at != end;
         at.increment(error)) {
        std::error_code ignored;
        if (at->path().extension() == ".sgf" && at->is_regular_file(ignored))
            found.push_back(at->path().filename());
    }
    std::ranges::sort(found, std::greater{});
    return found;
}

std::optional<std::string> GameLibrary::name_with(const std::string& key) const {
    if (key.empty()) return std::nullopt;
    const auto all = names();
    const auto found = std::ranges::find(all, key, key_in);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::string GameLibrary::name_for(const std::string& key) const {
    return name_with(key).value_or(name_at(key, std::chrono::seconds{std::time(nullptr)}));
}

std::string GameLibrary::name_at(const std::string& key, Millis time) {
    // A server's word is not taken for a year that has no four digits.
    constexpr std::time_t latest = 200'000'000'000;
    const std::time_t seconds = std::clamp<std::time_t>(time.count() / 1000, 0, latest);
    std::tm local{};
    return fmt::format("{:%Y-%m-%d-%H%M%S}-{}.sgf", *localtime_r(&seconds, &local), key);
}

std::optional<SavedGame> GameLibrary::read(const std::string& name) const {
    records::Reading reading = files::read_file(folder_ / name);
    if (reading.error) return std::nullopt;
    SavedGame game{std::move(reading.games.front())};
    auto& properties = game.record.tree.edit_notes(records::root_node).other;
    const auto own = std::ranges::find(properties, own_property, &records::Property::id);
    if (own == properties.end() || own->values.size() < 3) return game;
    game.own_colour = parse_colour(own->values[1]);
    std::error_code error;
    const auto written = std::filesystem::last_write_time(folder_ / name, error);
    const bool lapsed = !error && written + longest_wait < std::filesystem::file_time_type::clock::now();
    game.between_people = own->values[2] == "people" && !lapsed;
    game.at_one_screen = own->values[2] == "pair";
    game.closed = own->values.size() > 3 && own->values[3] == "closed";
    properties.erase(own);
    return game;
}

std::vector<SavedGame> GameLibrary::recent(const std::set<std::string>& keys) const {
    constexpr std::size_t most = 50;
    std::vector<SavedGame> games;
    for (const std::string& name : names()) {
        if (games.size() >= most && !keys.contains(key_in(name))) continue;
        if (auto game = read(name)) games.push_back(std::move(*game));
    }
    return games;
}

std::vector<SavedGame> GameLibrary::written_since(Millis since_1970) const {
    std::vector<SavedGame> games;
    for (const std::string& name : names()) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(folder_ / name, error);
        if (error) continue;
        const auto time = std::chrono::file_clock::to_sys(written).time_since_epoch();
        if (std::chrono::floor<Millis>(time) < since_1970) continue;
        if (auto game = read(name)) games.push_back(std::move(*game));
    }
    return games;
}

std::optional<records::Notice> GameLibrary::keep(const std::string& name, const SavedGame& game) const {
    records::Record record = game.record;
    auto& properties = record.tree.edit_notes(records::root_node).other;
    std::erase_if(properties, [](const records::Property& property) { return property.id == "DT"; });
    properties.push_back({"DT", {name.substr(0, 10)}});
    properties.push_back({std::string(own_property),
                          {"1", std::string(game.own_colour ? id_of(*game.own_colour) : "none"),
                           game.between_people  ? "people"
                           : game.at_one_screen ? "pair"
                                                : "computer"}});
    if (game.closed) properties.back().values.emplace_back("closed");
    make_private_folder(folder_);
    return save_private_file(folder_ / name, records::write(records::Format::Sgf, record).bytes);
}

std::optional<std::error_code> GameLibrary::remove(const std::string& name) const {
    std::error_code error;
    std::filesystem::remove(folder_ / name, error);
    return error ? std::optional(error) : std::nullopt;
}

}  // namespace gomoku::client
