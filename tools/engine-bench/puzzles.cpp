#include <fmt/core.h>

#include <fstream>
#include <map>

#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/puzzle_line.hpp"

namespace gomoku::bench {

void run_puzzles(const std::string& file) {
    struct Count {
        int tried = 0;
        int solved = 0;
        int wrong = 0;
        double slowest_ms = 0;
    };
    std::map<std::string, Count> by_kind;
    std::ifstream lines(file);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const auto puzzle = nlohmann::json::parse(line);
        const auto kind = puzzle.at("kind").get<std::string>();
        const auto start = std::chrono::steady_clock::now();
        const auto win = engine::find_forced_win(engine::puzzle_game(puzzle),
                                                 {.time = Millis{kind == "vcf" ? 1000 : 10'000}});
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        Count& count = by_kind[kind];
        ++count.tried;
        if (win && engine::solves(puzzle, *win)) {
            ++count.solved;
            count.slowest_ms = std::max(count.slowest_ms, taken.count());
            continue;
        }
        if (win) ++count.wrong;
        fmt::print(stderr, "line {}: {}\n", number, win ? "wrong" : "not solved");
    }
    if (by_kind.empty()) throw std::runtime_error("no puzzles in " + file);
    for (const auto& [kind, count] : by_kind) {
        fmt::print("{}: {} of {} solved, the slowest in {:.0f} ms; {} wrong\n", kind, count.solved,
                   count.tried, count.slowest_ms, count.wrong);
    }
}

}  // namespace gomoku::bench
