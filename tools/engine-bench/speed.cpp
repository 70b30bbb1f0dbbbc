#include <fmt/core.h>

#include <ctime>
#include <nlohmann/json.hpp>
#include <thread>

#include "common/engine/nnue/kernels.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {
namespace {

using std::chrono::steady_clock;

/// Positions ten moves into short games.
std::vector<Game> middle_games(Rules rules) {
    engine::Engine player(small_table_bytes);
    player.use_tables();
    engine::Random random(1);
    std::vector<Game> games;
    while (games.size() < 16) {
        PlayedGame played =
            play_out(level_opening({.rules = rules}, player, 2000, random), player, player, {.nodes = 2000});
        if (played.analyses.size() < 24) continue;
        while (played.game.history().size() > played.opening_length + 10) played.game.undo();
        games.push_back(played.game);
    }
    return games;
}

std::vector<std::vector<std::string>> move_lists(const std::vector<Game>& games) {
    std::vector<std::vector<std::string>> lists;
    for (const Game& game : games) {
        lists.emplace_back();
        for (const Move& move : game.moves()) lists.back().push_back(to_text(move));
    }
    return lists;
}

steady_clock::duration time_to_stop(engine::Engine& searcher, const Game& game, int threads) {
    std::jthread thinker(
        [&](const std::stop_token& stop) { searcher.analyse(game, {.threads = threads}, stop); });
    std::this_thread::sleep_for(Millis{20});
    const auto asked = steady_clock::now();
    thinker.request_stop();
    thinker.join();
    return steady_clock::now() - asked;
}

}  // namespace

void run_speed(const SpeedOptions& options) {
    const std::vector<Game> games = middle_games(options.rules);
    engine::Engine searcher;
    if (options.tables) searcher.use_tables();
    std::int64_t nodes = 0;
    double depths = 0;
    std::uint64_t signature = 0;
    double cpu_seconds = 0;
    std::chrono::duration<double, std::milli> slowest_stop{};
    for (const Game& game : games) {
        searcher.forget();
        const std::clock_t start = std::clock();
        const engine::Analysis analysis =
            searcher.analyse(game, {.nodes = options.nodes, .threads = options.threads});
        cpu_seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        nodes += analysis.nodes;
        depths += analysis.depth;
        signature = engine::mixed(signature + analysis.nodes + analysis.score);
        slowest_stop =
            std::max<decltype(slowest_stop)>(slowest_stop, time_to_stop(searcher, game, options.threads));
    }
    if (options.json) {
        const nlohmann::json report{{"games", move_lists(games)},
                                    {"nodes", nodes},
                                    {"cpu_seconds", cpu_seconds},
                                    {"signature", fmt::format("{:08x}", signature >> 32)},
                                    {"kernels", engine::usable_kernels().front().name}};
        return fmt::print("{}\n", report.dump());
    }
    fmt::print(
        "{:.2f} million nodes a CPU second, mean depth {:.1f}, slowest stop {:.2f} ms, signature {:08x}\n",
        static_cast<double>(nodes) / cpu_seconds / 1e6, depths / static_cast<double>(games.size()),
        slowest_stop.count(), signature >> 32);
    if (!options.tables && engine::Network::of(options.rules, 15) != nullptr)
        fmt::print("with the network ({})\n", engine::usable_kernels().front().name);
}

}  // namespace gomoku::bench
