#include "tools/cli/analyse.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "common/coach/line_search.hpp"
#include "common/records/text.hpp"
#include "tools/cli/json_line.hpp"

namespace gomoku::cli {
namespace {

coach::BestLines best_lines(const Game& game, const Analysing& job) {
    engine::prepare(game.variant().rules);
    engine::Engine engine;
    coach::LineSearch search(game, job.lines, engine);
    const auto end = std::chrono::steady_clock::now() + Millis{job.milliseconds};
    const auto time_left = [&] { return std::chrono::floor<Millis>(end - std::chrono::steady_clock::now()); };
    while (search.deepen({.time = time_left(), .threads = job.threads})) {
    }
    return search.best();
}

void print_lines_as_json(const std::string& file, const coach::BestLines& best) {
    auto lines = nlohmann::ordered_json::array();
    for (const coach::Line& line : best.lines) {
        std::vector<std::string> points;
        points.reserve(line.line.size());
        for (const Point at : line.line) points.push_back(to_text(at));
        lines.push_back({{"at", to_text(line.at)},
                         {"win_chance", std::round(line.win_chance.value_or(0) * 1000) / 1000},
                         {"line", points}});
    }
    print_json_line({{"file", file}, {"depth", best.depth}, {"lines", lines}});
}

void print_lines(const std::string& file, Colour mover, const coach::BestLines& best) {
    std::cout << fmt::format("{}: {} to move, depth {}\n", records::plain_line(file), id_of(mover),
                             best.depth);
    for (const coach::Line& line : best.lines)
        std::cout << fmt::format("{:6.0f}%  {}\n", 100 * line.win_chance.value_or(0), to_text(line.line));
}

}  // namespace

int analyse(const Analysing& job) {
    return for_each_file(job.inputs, [&](const std::string& file, const std::vector<records::Record>& games) {
        if (games.size() > 1) complain(file, "only its first game is analysed");
        const std::optional<Game> game = last_position(file, games.front());
        const coach::BestLines best = game ? best_lines(*game, job) : coach::BestLines{};
        if (job.inputs.json) {
            print_lines_as_json(file, best);
        } else if (game) {
            print_lines(file, game->turn().next_stone(), best);
        }
    });
}

}  // namespace gomoku::cli
