#include <CLI/CLI.hpp>
#include <iostream>

#include "common/engine/engine.hpp"
#include "common/engine/levels/player.hpp"
#include "tools/engine-bench/commands.hpp"

namespace gomoku::bench {
namespace {

void add_rules_option(CLI::App& command, Rules& rules) {
    std::vector<std::string> ids;
    for (const RuleSet& set : rule_sets()) {
        if (set.gomocup_mask) ids.emplace_back(set.id);
    }
    const auto set_rules = [&rules](const std::string& id) { rules = *parse_rules(id); };
    command.add_option_function<std::string>("--rules", set_rules, "Freestyle unless given")
        ->check(CLI::IsMember(ids));
}

void add_sprt_option(CLI::App& command, std::vector<double>& elos) {
    command
        .add_option("--sprt", elos, "Stop when the first engine's lead is shown to be one Elo or the other")
        ->expected(2);
}

void add_match(CLI::App& app, MatchOptions& options) {
    CLI::App& command = *app.add_subcommand("match", "Play two Gomocup engines against each other");
    command.add_option("ENGINE", options.engines, "Two command lines")->expected(2)->required();
    command.add_option("--ms", options.move_ms, "The time for a move")->check(CLI::Range(1, 3'600'000));
    command.add_option("--match-ms", options.match_ms, "The time for all of an engine's moves in a game")
        ->check(CLI::Range(1, 86'400'000));
    command.add_option("--odds", options.odds, "The second engine gets so many times as long")
        ->check(CLI::Range(1, 20));
    command.add_option("--threads", options.threads, "For each engine")
        ->expected(2)
        ->check(CLI::Range(1, engine::max_threads));
    command
        .add_option("--reserve", options.reserve_ms,
                    "Milliseconds that each engine holds back, added to its time")
        ->expected(2)
        ->check(CLI::Range(0, 60'000));
    command
        .add_option("--tolerance", options.tolerance_ms,
                    "Milliseconds over its time at which an engine loses")
        ->check(CLI::Range(0, 60'000));
    command.add_option("--games", options.games, "Each opening is played both ways")
        ->check(CLI::PositiveNumber);
    add_rules_option(command, options.rules);
    command.add_option("--size", options.size, "Of the board");
    command.add_option("--openings", options.openings, "A move list on each line; made up if left out");
    command.add_option("--seed", options.seed, "For made-up openings");
    add_sprt_option(command, options.sprt);
    command.add_option("--record", options.record,
                       "Append the first engine's colour, its score and the moves");
    command.callback([&options] { run_match(options); });
}

void add_self_play(CLI::App& command, TuneOptions& options, void (*run)(const TuneOptions&)) {
    command.add_option("CHANGE", options.changes, "name=value, for a setting in tuning.hpp");
    command
        .add_option("--weights", options.weights, "From fit: for the changed player, then for the usual one")
        ->expected(1, 2);
    command.add_option("--games", options.games, "How many to play")->check(CLI::PositiveNumber);
    command.add_option("--nodes", options.nodes, "For a move")->check(CLI::PositiveNumber);
    command.add_option("--ms", options.move_ms, "For a move, in place of --nodes")
        ->check(CLI::Range(1, 10'000));
    command.add_option("--networks", options.networks, "As --weights, from the trainer; none for the tables")
        ->expected(1, 2);
    add_rules_option(command, options.rules);
    command.add_option("--size", options.size, "Of the board");
    command.add_option("--seed", options.seed, "For the openings");
    command.add_option("--threads", options.threads, "Games at once")->check(CLI::Range(1, 1024));
    command.callback([&options, run] { run(options); });
}

void add_ladder(CLI::App& app, LadderOptions& options) {
    CLI::App& command = *app.add_subcommand("ladder", "Play each level against the one below");
    const std::vector<std::string> ids(engine::level_ids().begin(), engine::level_ids().end());
    command.add_option("LEVEL", options.levels, "Weakest first; all if left out")
        ->expected(2, 100)
        ->check(CLI::IsMember(ids));
    command.add_option("--games", options.games, "For each step")->check(CLI::PositiveNumber);
    command.add_option("--ms", options.master_ms, "The time that master has for a move")
        ->check(CLI::Range(1, 3'600'000));
    command.add_option("--seed", options.seed, "For the openings and the play");
    command.callback([&options] { run_ladder(options); });
}

void add_lessons(CLI::App& app, LessonsOptions& options) {
    CLI::App& command = *app.add_subcommand("lessons", "Play games for the network to learn from");
    command.add_option("OUTPUT", options.output, "Where to write them")->required();
    command.add_option("--network", options.network,
                       "The file of the network that plays; else the tables do");
    add_rules_option(command, options.rules);
    command.add_option("--games", options.games, "How many to play")->check(CLI::PositiveNumber);
    command.add_option("--nodes", options.nodes, "For a move")->check(CLI::PositiveNumber);
    command.add_option("--seed", options.seed, "For the openings and the play");
    command.add_option("--threads", options.threads, "Games at once")->check(CLI::Range(1, 1024));
    command.callback([&options] { run_lessons(options); });
}

void add_calibrate(CLI::App& app, CalibrateOptions& options) {
    CLI::App& command = *app.add_subcommand("calibrate", "Hold the review's winning chances against results");
    command.add_option("RECORD", options.record, "Games from match --record; else the engine plays itself");
    add_rules_option(command, options.rules);
    command.add_option("--size", options.size, "Of the board");
    command.add_option("--games", options.games, "How many to play")->check(CLI::PositiveNumber);
    command.add_option("--nodes", options.nodes, "For a move in them")->check(CLI::PositiveNumber);
    command.add_option("--review-nodes", options.review_nodes, "For a position in the review")
        ->check(CLI::PositiveNumber);
    command.add_option("--seed", options.seed, "For the openings");
    command.add_option("--threads", options.threads, "Games at once")->check(CLI::Range(1, 1024));
    command.callback([&options] { run_calibrate(options); });
}

int run(int argc, char** argv) {
    CLI::App app("Measures, fits and tunes the engine", "engine-bench");
    app.option_defaults()->always_capture_default();
    app.require_subcommand(1);

    MatchOptions match;
    add_match(app, match);

    LadderOptions ladder;
    add_ladder(app, ladder);

    TuneOptions tuning;
    CLI::App& duel = *app.add_subcommand("duel", "Play changed settings or weights against the usual ones");
    add_self_play(duel, tuning, run_duel);
    add_sprt_option(duel, tuning.sprt);
    add_self_play(*app.add_subcommand("tune", "Look for better search settings"), tuning, run_tune);

    LessonsOptions lessons;
    add_lessons(app, lessons);

    CalibrateOptions calibrate;
    add_calibrate(app, calibrate);

    FitOptions fit;
    CLI::App& fit_command = *app.add_subcommand("fit", "Fit the weights from nothing, by self-play");
    fit_command.add_option("OUTPUT", fit.output, "Where to write fitted_weights.inc")->required();
    fit_command.add_option("--scale", fit.scale, "Multiplies the number of games")
        ->check(CLI::Range(0.0001, 1000.0));
    fit_command.callback([&] { run_fit(fit); });

    SpeedOptions speed;
    CLI::App& speed_command = *app.add_subcommand("speed", "Measure nodes a second, and the time to stop");
    add_rules_option(speed_command, speed.rules);
    speed_command.add_option("--nodes", speed.nodes, "For a position")->check(CLI::PositiveNumber);
    speed_command.add_option("--threads", speed.threads, "For a search")
        ->check(CLI::Range(1, engine::max_threads));
    speed_command.add_flag("--tables", speed.tables, "Search with the fitted tables");
    speed_command.add_flag("--json", speed.json, "Print the figures and the positions as JSON");
    speed_command.callback([&] { run_speed(speed); });

    std::string puzzles;
    CLI::App& puzzles_command =
        *app.add_subcommand("puzzles", "Solve forced wins, and have the referee check them");
    puzzles_command.add_option("FILE", puzzles, "A puzzle on each line, as JSON")->required();
    puzzles_command.callback([&] { run_puzzles(puzzles); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    }
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    try {
        return gomoku::bench::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "engine-bench: " << error.what() << '\n';
        return 1;
    }
}
