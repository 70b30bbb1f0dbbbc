#include <fmt/core.h>

#include <fstream>
#include <sstream>
#include <utility>

#include "common/gomocup/piped_engine.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/matches/tally.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {
namespace {

using FineMillis = std::chrono::duration<double, std::milli>;

/// One side of a match, and the time that it has used.
class Contestant {
public:
    Contestant(const MatchOptions& options, int index)
        : options_(options),
          command_(options.engines[index]),
          turn_ms_(options.move_ms + options.reserve_ms[index]) {}

    void start_game() {
        if (!engine_) engine_.emplace(command_);
        engine_->send(fmt::format("START {}\n", options_.size));
        if (engine_->answer(Millis{30'000}) != "OK")
            throw std::runtime_error(command_ + " did not accept START");
        engine_->send(
            fmt::format("INFO rule {}\nINFO timeout_turn {}\nINFO timeout_match {}\nINFO thread_num 1\n",
                        *rule_set(options_.rules).gomocup_mask, turn_ms_, endless_ms));
        knows_board_ = false;
    }

    /// Returns false where the engine forfeits.
    bool move_in(Game& game) {
        const auto cpu_before = engine_->cpu_time();
        const auto asked = std::chrono::steady_clock::now();
        engine_->send(fmt::format("INFO time_left {}\n{}", endless_ms, request_for(game)));
        const std::optional<std::string> answer = engine_->answer(Millis{turn_ms_ + options_.tolerance_ms});
        const FineMillis taken = std::chrono::steady_clock::now() - asked;
        engine_->let_settle();
        ++moves_;
        wall_ += taken;
        longest_ = std::max(longest_, taken);
        cpu_ += engine_->cpu_time() - cpu_before;

        const std::optional<Action> action = answer ? action_in(*answer) : std::nullopt;
        if (action && !game.play(*action)) return true;
        fmt::print(stderr, "{} forfeits: {}\n", command_, answer.value_or("no answer in time"));
        ++(answer ? illegal_moves_ : time_losses_);
        engine_.reset();
        return false;
    }

    std::string usage() const {
        const int moves = std::max(moves_, 1);
        return fmt::format(
            "{}: {:.1f} ms a move ({:.1f} of CPU), longest {:.0f}; {} lost on time, {} illegal", command_,
            wall_.count() / moves, cpu_.count() / moves, longest_.count(), time_losses_, illegal_moves_);
    }

private:
    static constexpr int endless_ms = 100'000'000;

    std::string coordinates(const Move& move) const {
        return move ? fmt::format("{},{}", move->column, options_.size - 1 - move->row) : "-1,-1";
    }

    std::string request_for(const Game& game) {
        const std::vector<Move> moves = game.moves();
        if (std::exchange(knows_board_, true)) return "TURN " + coordinates(moves.back()) + '\n';
        std::string lines = "BOARD\n";
        for (std::size_t i = 0; i < moves.size(); ++i) {
            lines += fmt::format("{},{}\n", coordinates(moves[i]), (moves.size() - i) % 2 == 0 ? 1 : 2);
        }
        return lines + "DONE\n";
    }

    std::optional<Action> action_in(const std::string& answer) const {
        if (answer == "-1,-1") return Pass{};
        std::istringstream text(answer);
        int x = 0;
        int y = 0;
        char comma = 0;
        if (!(text >> x >> comma >> y) || comma != ',' || y < 0) return std::nullopt;
        return Place{{x, options_.size - 1 - y}};
    }

    const MatchOptions& options_;
    std::string command_;
    int turn_ms_;
    std::optional<gomocup::PipedEngine> engine_;
    bool knows_board_ = false;
    int moves_ = 0;
    int time_losses_ = 0;
    int illegal_moves_ = 0;
    FineMillis wall_{};
    FineMillis cpu_{};
    FineMillis longest_{};
};

std::vector<Game> openings_for(const MatchOptions& options) {
    const Variant variant{.rules = options.rules, .size = options.size};
    if (const auto why = why_unplayable(variant)) throw std::runtime_error(in_english(*why));
    if (options.openings.empty()) return level_openings(variant, (options.games + 1) / 2, options.seed);
    std::vector<Game> games;
    std::ifstream file(options.openings);
    for (std::string line; std::getline(file, line);) {
        if (!line.empty()) games.push_back(opening_from(line, variant));
    }
    if (games.empty()) throw std::runtime_error("no openings in " + options.openings);
    return games;
}

/// The first contestant's half-points.
int play_match_game(Game game, Contestant& first, Contestant& second, Colour firsts_colour,
                    std::ostream& record) {
    first.start_game();
    second.start_game();
    std::optional<Colour> forfeiter;
    while (!game.ending() && !forfeiter) {
        const Colour mover = game.turn().next_stone();
        if (!(mover == firsts_colour ? first : second).move_in(game)) forfeiter = mover;
    }
    const int points = half_points(forfeiter ? other(*forfeiter) : game.ending()->winner, firsts_colour);
    record << id_of(firsts_colour) << ' ' << points / 2.0;
    for (const Move& move : game.moves()) record << ' ' << to_text(move);
    record << '\n' << std::flush;
    return points;
}

}  // namespace

void run_match(const MatchOptions& options) {
    const std::vector<Game> openings = openings_for(options);
    std::ofstream record;
    if (!options.record.empty()) record.open(options.record, std::ios::app);
    if (!record) throw std::runtime_error("cannot write " + options.record);
    Contestant first(options, 0);
    Contestant second(options, 1);
    Tally tally;
    std::optional<bool> verdict;
    while (tally.pairs() * 2 < options.games && !verdict) {
        const Game& opening = openings[tally.pairs() % openings.size()];
        const int as_black = play_match_game(opening, first, second, Colour::Black, record);
        tally.add_pair(as_black, play_match_game(opening, first, second, Colour::White, record));
        std::string test;
        if (!options.sprt.empty()) {
            test = fmt::format("  LLR {:+.2f}", tally.log_likelihood_ratio(options.sprt[0], options.sprt[1]));
            verdict = tally.verdict(options.sprt[0], options.sprt[1]);
        }
        fmt::print(stderr, "{}/{}  {}{}\n", tally.pairs() * 2, options.games, tally.summary(), test);
    }
    fmt::print("{}\n{}\n{}\n", tally.summary(), first.usage(), second.usage());
    if (!options.sprt.empty()) fmt::print("{}\n", tally.conclusion(options.sprt[0], options.sprt[1]));
}

}  // namespace gomoku::bench
