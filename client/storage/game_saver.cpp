#include "client/storage/game_saver.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "client/text/file_wording.hpp"
#include "client/text/tr.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_unwritten_games = 1000;

/// It leaves out the names, which may have changed since.
std::string likeness_of(const SavedGame& game) {
    std::string text =
        std::to_string(game.record.size).append(game.own_colour ? id_of(*game.own_colour) : "");
    for (const records::Play& play : main_line(game.record)) text += " " + to_text(play.move);
    return text;
}

}  // namespace

const GameLibrary& GameSaver::library() {
    writing_.wait();
    collect();
    return library_;
}

std::optional<SavedGame> GameSaver::find(const std::string& key) {
    const auto name = library().name_with(key);
    if (const auto found = waiting_.find(key); found != waiting_.end()) return found->second.game;
    if (!name) return std::nullopt;
    return library_.read(*name).value_or(SavedGame{});
}

void GameSaver::keep(const std::string& key, const SavedGame& game) {
    const GameLibrary& games = library();
    if (std::exchange(last_key_, key) != key) last_name_ = games.name_for(key);
    waiting_.try_emplace(key, Waiting{last_name_}).first->second.game = game;
    last_name_ = waiting_.at(key).name;
    // A name begins with its date, so the oldest goes.
    if (waiting_.size() > most_unwritten_games)
        waiting_.erase(
            std::ranges::min_element(waiting_, {}, [](const auto& each) { return each.second.name; }));
    write_waiting();
}

void GameSaver::add_missing(std::vector<FetchedGame> games) {
    if (games.empty()) return;
    // A game's file was written when it ended or later, give or take the two machines' clocks.
    const Millis since = std::ranges::min(games, {}, &FetchedGame::ended_at).ended_at - std::chrono::days{1};
    std::vector<SavedGame> kept = library().written_since(since);
    for (const auto& [key, each] : waiting_) kept.push_back(each.game);
    std::multiset<std::string> known;
    for (const SavedGame& game : kept) known.insert(likeness_of(game));
    for (FetchedGame& fetched : games) {
        if (const auto twin = known.find(likeness_of(fetched.game)); twin != known.end()) {
            known.erase(twin);
        } else if (waiting_.size() < most_unwritten_games) {
            waiting_[fetched.key] = {GameLibrary::name_at(fetched.key, fetched.ended_at),
                                     std::move(fetched.game)};
        }
    }
    write_waiting();
}

std::optional<std::error_code> GameSaver::remove(const std::string& name) {
    if (const auto cause = library().remove(name)) return cause;
    waiting_.erase(GameLibrary::key_in(name));
    return std::nullopt;
}

void GameSaver::write_waiting() {
    collect();
    if (waiting_.empty() || writing_.running()) return;
    writing_.start([games = library_, waiting = waiting_](const std::stop_token&) {
        Outcome outcome;
        for (const auto& [key, each] : waiting) {
            if (auto cause = games.keep(each.name, each.game)) {
                outcome.failure = std::move(cause);
            } else {
                outcome.written.push_back(key);
            }
        }
        return outcome;
    });
}

void GameSaver::collect() {
    const auto outcome = writing_.take();
    if (!outcome) return;
    for (const std::string& key : outcome->written) waiting_.erase(key);
    // A full disk is reported once, and not at every move.
    if (std::exchange(failing_, outcome->failure.has_value()) || !outcome->failure) return;
    problems_.emplace_back([cause = *outcome->failure] {
        return tr("The game could not be added to My games: {0}", file_message(cause)) + "\n\n" +
               keeps_trying_text();
    });
}

}  // namespace gomoku::client
