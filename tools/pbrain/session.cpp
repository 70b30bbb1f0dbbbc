#include "tools/pbrain/session.hpp"

#include <algorithm>
#include <iostream>
#include <istream>
#include <ostream>
#include <utility>

#include "common/engine/levels/opening_play.hpp"
#include "common/engine/levels/player.hpp"

namespace gomoku::pbrain {
namespace {

using std::chrono::steady_clock;

std::pair<std::string, std::string_view> split_first_word(std::string_view text) {
    const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
    return {std::string(text.substr(0, end)), trimmed(text.substr(end))};
}

}  // namespace

/// In capitals. The rest of an overlong line is dropped.
std::optional<std::string> Session::read_line() {
    constexpr std::size_t max_length = 1024;
    std::string line;
    for (char letter = 0; input_.get(letter) && letter != '\n';) {
        if (line.size() < max_length)
            line += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    if (!input_ && line.empty()) return std::nullopt;
    return std::string(trimmed(line));
}

std::vector<std::string> Session::read_until_done() {
    // More than any board takes, so a list that is cut here is still refused.
    constexpr std::size_t max_lines = 4 * max_board_size * max_board_size;
    std::vector<std::string> lines;
    for (auto line = read_line(); line != "DONE"; line = read_line()) {
        ended_ = !line || line == "END";
        if (ended_) throw BadCommand("the list of stones has no DONE");
        if (!line->empty() && lines.size() < max_lines) lines.push_back(*line);
    }
    return lines;
}

void Session::say(const std::string& line) {
    output_ << line << '\n' << std::flush;
}

void Session::run() {
    constexpr std::size_t most_held_info = 4096;
    while (!ended_) {
        const std::optional<std::string> line = read_line();
        if (!line) return finish_thinking();
        if (line->empty()) continue;
        const auto [command, argument] = split_first_word(*line);
        if (command == "INFO" && thinker_.joinable() && held_info_.size() < most_held_info) {
            held_info_.emplace_back(argument);
            continue;
        }
        if (line == "END") thinker_.request_stop();
        finish_thinking();
        if (line == "END") return;
        try {
            obey(command, argument);
        } catch (const BadCommand& error) {
            say(std::string("ERROR ") + error.what());
        }
    }
}

void Session::finish_thinking() {
    if (thinker_.joinable()) thinker_.join();
    for (const std::string& argument : std::exchange(held_info_, {})) info(argument);
}

void Session::obey(const std::string& command, std::string_view argument) {
    if (command == "ABOUT") {
        say("name=\"Gomoku\", version=\"" GOMOKU_VERSION "\"");
    } else if (command == "INFO") {
        info(argument);
    } else if (command == "START") {
        start(parse_number(argument));
    } else if (command == "RESTART") {
        start(stones().size());
    } else if (command == "BEGIN") {
        move_on(stones());
    } else if (command == "TURN") {
        Stones next = stones();
        next.add(next.parse(argument), false);
        move_on(std::move(next));
    } else if (command == "BOARD") {
        const std::vector<std::string> lines = read_until_done();
        Stones next(stones().size());
        for (const std::string& line : lines) next.add(line);
        move_on(std::move(next));
    } else if (command == "SWAP2BOARD") {
        swap2(read_until_done());
    } else if (command == "TAKEBACK") {
        const Move move = stones().parse(argument);
        stones_->remove(move);
        say("OK");
    } else {
        say("UNKNOWN no such command");
    }
}

void Session::start(std::optional<std::int64_t> size) {
    const RuleSet& freestyle = rule_set(Rules::Freestyle);
    if (!size || *size < freestyle.min_size || *size > freestyle.max_size) {
        throw BadCommand("the size must be from " + std::to_string(freestyle.min_size) + " to " +
                         std::to_string(freestyle.max_size));
    }
    stones_.emplace(static_cast<int>(*size));
    settings_.start_game();
    engine_.reset();
    if (const auto played = settings_.rules()) engine::prepare(*played);
    say("OK");
}

void Session::info(std::string_view argument) {
    const auto [key, value] = split_first_word(argument);
    // The protocol allows no answer to INFO, so the error goes to standard error.
    if (!settings_.set(key, value)) std::cerr << "pbrain-gomoku: ignored a bad value for " << key << '\n';
    if (const auto played = settings_.rules(); played && key == "RULE") {
        const auto start = steady_clock::now();
        engine::prepare(*played);
        unseen_delay_ += steady_clock::now() - start;
    }
}

const Stones& Session::stones() const {
    if (!stones_) throw BadCommand("no game has been started");
    return *stones_;
}

Rules Session::rules() const {
    if (!settings_.rules()) throw BadCommand("the rule must be 0, 1, 4, 8 or 9");
    return *settings_.rules();
}

void Session::move_on(Stones next) {
    Game game = next.game(rules());
    stones_ = std::move(next);
    think([this, game = std::move(game)](Deadline deadline, const std::stop_token& stop) {
        const Move move = stone_of(choose(game, deadline, stop));
        stones_->add(move, true);
        return stones_->text_of(move);
    });
}

void Session::swap2(const std::vector<std::string>& points) {
    Game game({.rules = rules(), .size = stones().size(), .opening = Opening::Swap2});
    if (!points.empty() && points.size() != 3 && points.size() != 5) {
        throw BadCommand("SWAP2BOARD takes 0, 3 or 5 points");
    }
    for (const std::string& text : points) {
        if (game.turn().step() == Step::PickOrAddTwo) game.play(AddTwo{});
        if (game.play(action_for(stones().parse(text)))) throw BadCommand("the opening is not legal");
    }
    think([this, game](Deadline deadline, const std::stop_token& stop) mutable {
        // The engine goes on until the turn is the opponent's, with a share of the time for each step.
        const Side own = game.turn().side();
        std::string answer;
        for (int steps = game.history().empty() ? 3 : 2; game.turn().side() == own; --steps) {
            const Deadline now = steady_clock::now();
            const Action action = choose(game, now + (deadline - now) / std::max(steps, 1), stop);
            game.play(action);
            if (stone_of(action)) answer += (answer.empty() ? "" : " ") + stones_->text_of(stone_of(action));
        }
        // The manager's next TURN is the opponent's, so the last stone counts as the engine's.
        const std::vector<Move> moves = game.moves();
        stones_.emplace(game.board().size());
        for (std::size_t i = 0; i < moves.size(); ++i) stones_->add(moves[i], (moves.size() - i) % 2 == 1);
        return answer.empty() ? std::string("SWAP") : answer;
    });
}

void Session::think(Thought thought) {
    const Deadline start = steady_clock::now() - std::exchange(unseen_delay_, {});
    thinker_ = std::jthread([this, start, thought = std::move(thought)](const std::stop_token& stop) {
        try {
            say(thought(start + *settings_.limits().time, stop));
        } catch (const std::exception& error) {
            say(std::string("ERROR ") + error.what());
        }
        settings_.charge(std::chrono::ceil<Millis>(steady_clock::now() - start));
    });
}

Action Session::choose(const Game& game, Deadline deadline, const std::stop_token& stop) {
    engine::Limits limits = settings_.limits();
    limits.time = std::chrono::ceil<Millis>(deadline - steady_clock::now());
    limits.seed = random_.next();
    if (level_ != "master") {
        // Lower levels count nodes, not time. Passing the turn's time as an increment caps them too.
        const engine::TurnRequest request{.level = level_,
                                          .seed = limits.seed,
                                          .time_left = *limits.time * 2,
                                          .increment = *limits.time * 2};
        return engine::choose_action(game, request, stop);
    }
    if (!engine_ || table_bytes_ != settings_.table_bytes()) {
        table_bytes_ = settings_.table_bytes();
        engine_.emplace(table_bytes_);
    }
    if (game.turn().step() != Step::Play)
        return engine::opening_action(game, *engine_, limits, random_, stop);
    limits.noise = engine::noise_for_variety(game);
    return action_for(engine_->analyse(game, limits, stop).best);
}

}  // namespace gomoku::pbrain
