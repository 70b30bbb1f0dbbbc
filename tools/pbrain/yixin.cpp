#include "tools/pbrain/yixin.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "common/gomocup/wire.hpp"
#include "tools/pbrain/settings.hpp"

namespace gomoku::pbrain {
namespace {

/// Yixin-Board sends a point's row first, so its board is the engine's, mirrored in a diagonal.
std::string labels_of(const std::vector<Point>& line, int size) {
    std::string text;
    for (const Point at : line)
        text += fmt::format(" [{},{}]", static_cast<char>('A' + size - 1 - at.row), size - at.column);
    return text;
}

std::string points_of(const std::vector<Point>& line, int size) {
    std::string text;
    for (const Point at : line) text += ' ' + gomocup::text_of(at, size);
    return text;
}

int yixins_value(int score) {
    constexpr int forced = 10'000;
    return std::clamp(score, -forced, forced);
}

std::string rapfis_value(int score) {
    if (!engine::is_decided(score)) return std::to_string(score);
    return fmt::format("{}M{}", score > 0 ? '+' : '-', engine::win_score - std::abs(score));
}

}  // namespace

std::string limits_text() {
    return fmt::format("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {}\n", engine::max_threads,
                       max_hash_exponent);
}

std::string forbidden_text(const Position& position) {
    std::string text = "FORBID ";
    for (const ForbiddenPoint& point : position.forbidden_points())
        text += fmt::format("{:02}{:02}", point.at.column, position.board().size() - 1 - point.at.row);
    return text + ".\n";
}

std::string laid_stone_text(int number, Point at, int size) {
    return fmt::format("MESSAGE SWAP2 MOVE{} {} {}\n", number, at.column, size - 1 - at.row);
}

std::string log_text(const coach::BestLines& best, int size) {
    std::string text;
    int rank = 0;
    for (const coach::Line& line : best.lines) {
        const std::string number = best.lines.size() > 1 ? fmt::format("({}) ", ++rank) : "";
        text += fmt::format("MESSAGE {}DEPTH:{} VAL:{} WIN:{:.0f}%{}\n", number, best.depth,
                            yixins_value(line.score), 100 * *line.win_chance, labels_of(line.line, size));
    }
    return text;
}

std::string realtime_text(const coach::BestLines& best, int size) {
    if (best.lines.empty()) return {};
    std::string text = "MESSAGE REALTIME REFRESH\n";
    for (const coach::Line& line : best.lines) {
        const std::string at = gomocup::text_of(line.at, size);
        text += engine::is_loss(line.score)
                    ? fmt::format("MESSAGE REALTIME LOSE {}\n", at)
                    : fmt::format("MESSAGE REALTIME POS {0}\nMESSAGE REALTIME DONE {0}\n", at);
    }
    const coach::Line& first = best.lines.front();
    return text + fmt::format("MESSAGE REALTIME VAL {}\nMESSAGE REALTIME PV{}\nMESSAGE REALTIME BEST {}\n",
                              yixins_value(first.score), labels_of(first.line, size),
                              gomocup::text_of(first.at, size));
}

std::string blocks_text(const coach::BestLines& best, int size) {
    std::string text;
    int rank = 0;
    for (const coach::Line& line : best.lines) {
        text += fmt::format(
            "INFO PV {}\nINFO NUMPV {}\nINFO DEPTH {}\nINFO TOTALNODES {}\nINFO EVAL {}\nINFO WINRATE "
            "{:.4f}\n"
            "INFO BESTLINE{}\nINFO PV DONE\n",
            rank++, best.lines.size(), best.depth, best.nodes, rapfis_value(line.score), *line.win_chance,
            points_of(line.line, size));
    }
    return text;
}

bool is_followed_by_points(std::string_view command) {
    constexpr std::array starts{"YXBLOCK",       "YXQUERYDATABASE", "YXDELETEDATABASE", "YXEDIT",
                                "YXSETBESTMOVE", "YXCLEARBESTMOVE", "YXSOOSORVSTEP"};
    return !command.ends_with("RESET") && command != "YXSOOSORVSTEP1" &&
           std::ranges::any_of(starts, [&](const char* start) { return command.starts_with(start); });
}

bool is_routine(std::string_view command) {
    return command == "YXQUERYDATABASEALL" || command == "YXBLOCKRESET" || command == "YXBLOCKPATHRESET";
}

}  // namespace gomoku::pbrain
