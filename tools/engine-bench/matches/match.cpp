#include <fmt/core.h>

#include <fstream>

#include "common/gomocup/manager.hpp"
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
        : command_(options.engines[index]),
          turn_time_(with_odds(options.move_ms, options, index) + Millis{options.reserve_ms[index]}),
          match_time_(options.match_ms == 0 ? endless : with_odds(options.match_ms, options, index)),
          tolerance_(options.tolerance_ms),
          // With exec, the time that is measured is the engine's and never its shell's.
          engine_("exec " + command_,
                  {.grace = tolerance_, .match_time = match_time_, .threads = options.threads[index]}) {}

    void start_game(const Variant& variant) {
        time_left_ = match_time_;
        try {
            engine_.start_game(variant);
        } catch (const gomocup::EngineError& error) {
            throw std::runtime_error(fmt::format("{} did not accept START: {}", command_, error.what()));
        }
    }

    /// Returns false where the engine forfeits.
    bool move_in(Game& game) {
        const auto cpu_before = engine_.cpu_time();
        const auto asked = std::chrono::steady_clock::now();
        const std::optional<Action> action = ask(game);
        const FineMillis taken = std::chrono::steady_clock::now() - asked;
        engine_.let_settle();
        ++moves_;
        wall_ += taken;
        longest_ = std::max(longest_, taken);
        // A process that was ended or replaced has taken its count with it.
        cpu_ += std::max(engine_.cpu_time() - cpu_before, std::chrono::nanoseconds{0});
        if (match_time_ != endless) time_left_ -= taken;
        if (action && time_left_ < -tolerance_) {
            fmt::print(stderr, "{} forfeits: its time for the game has run out\n", command_);
            ++time_losses_;
            return false;
        }
        return action && !game.play(*action);
    }

    std::string usage() const {
        const int moves = std::max(moves_, 1);
        return fmt::format(
            "{}: {:.1f} ms a move ({:.1f} of CPU), longest {:.0f}; {} lost on time, {} illegal", command_,
            wall_.count() / moves, cpu_.count() / moves, longest_.count(), time_losses_, illegal_moves_);
    }

private:
    static constexpr Millis endless{100'000'000};

    static Millis with_odds(int milliseconds, const MatchOptions& options, int index) {
        return Millis{milliseconds} * (index == 0 ? 1 : options.odds);
    }

    std::optional<Action> ask(const Game& game) {
        using enum gomocup::Failure::Code;
        const Millis left = std::max(std::chrono::floor<Millis>(time_left_), Millis{0});
        try {
            return action_for(engine_.move_in(game, {.turn_time = turn_time_, .time_left = left}));
        } catch (const gomocup::EngineError& error) {
            // Forfeits by an engine that can't play would measure nothing.
            if (error.failure.is_refusal())
                throw std::runtime_error(fmt::format("{}: {}", command_, error.what()));
            fmt::print(stderr, "{} forfeits: {}\n", command_, error.what());
            ++(error.failure.code == IllegalMove ? illegal_moves_ : time_losses_);
            return std::nullopt;
        }
    }

    std::string command_;
    Millis turn_time_;
    Millis match_time_;
    Millis tolerance_;
    gomocup::Manager engine_;
    FineMillis time_left_{};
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
    first.start_game(game.variant());
    second.start_game(game.variant());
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
