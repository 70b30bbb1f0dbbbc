#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "common/engine/nnue/network_judge.hpp"
#include "common/engine/search/root_search.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {

void run_opinion(const OpinionOptions& options) {
    const auto network = engine::Network::read(options.network);
    for (std::string line; std::getline(std::cin, line);) {
        const engine::PatternBoard board = engine::board_of(opening_from(line, {.rules = options.rules}),
                                                            engine::Knowledge::of(options.rules));
        engine::NetworkJudge judge(*network, board);
        nlohmann::json opinion{{"score", judge.evaluate()}};
        judge.rate(board.free_cells(), [&](engine::Cell cell, int rating) {
            opinion["ratings"][to_text(engine::point_of(cell))] = rating;
        });
        fmt::print("{}\n", opinion.dump());
    }
}

}  // namespace gomoku::bench
