#include "client/desktop/screens/study/review_panels.hpp"

#include <cmath>
#include <utility>

#include "client/desktop/screens/board_screen.hpp"

namespace gomoku::client {

using namespace ui;
using coach::Verdict;

double ReviewedGame::blacks_chance(std::size_t position) const {
    const std::size_t ply = position == 0 ? 0 : position - 1;
    const coach::Findings& found = review.moves[ply].found;
    const double movers = position == 0 ? found.best_chance : found.win_chance;
    return plies[ply].colour() == Colour::Black ? movers : 1 - movers;
}

const coach::ReviewedMove* ReviewedGame::fault_before(std::size_t position) const {
    if (!ready() || position == 0) return nullptr;
    const coach::ReviewedMove& move = review.moves[position - 1];
    return move.judged.verdict >= Verdict::Inaccuracy ? &move : nullptr;
}

Rgba verdict_colour(const Theme& theme, Verdict verdict) {
    if (verdict == Verdict::Blunder) return theme.danger;
    if (verdict == Verdict::Mistake) return theme.warning;
    return verdict == Verdict::Inaccuracy ? theme.caution : theme.good;
}

std::string chance_text(double blacks_chance, int board_size) {
    const long percent = std::lround(100 * std::max(blacks_chance, 1 - blacks_chance));
    if (percent == 50) return tr("Even");
    return tr("{0} {1}%", colour_name(blacks_chance > 0.5 ? Colour::Black : Colour::White, board_size),
              percent);
}

void draw_tallies(Ui& ui, Rect row, const ReviewedGame& game) {
    Rect legend = row.cut_bottom(16, 4).inset(10, 0);
    for (const Verdict verdict : {Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder}) {
        ui.canvas.disc(legend.cut_left(8, 5).centre(), 4, verdict_colour(ui.theme, verdict));
        legend.cut_left(label(ui, legend, verdict_name(verdict), font::small, ui.theme.quiet), 16);
    }
    for (const Colour colour : {Colour::Black, Colour::White}) {
        Rect box = row.column(index_of(colour), 2);
        panel(ui, box);
        box = box.inset(10);
        draw_colour_badge(ui, box.cut_left(40, 8), colour, game.record.size);
        label(ui, box.cut_top(game.ready() ? 22 : 40), name_in(game.record, colour), font::strong,
              ui.theme.text);
        if (!game.ready()) continue;
        for (const Verdict verdict : {Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder}) {
            int count = 0;
            for (std::size_t i = 0; i < game.plies.size(); ++i)
                count += game.plies[i].colour() == colour && game.review.moves[i].judged.verdict == verdict
                             ? 1
                             : 0;
            Rect cell = box.cut_left(34);
            ui.canvas.disc(cell.cut_left(8, 4).centre(), 4,
                           verdict_colour(ui.theme, verdict).faded(count > 0 ? 1 : 0.35));
            label(ui, cell, std::to_string(count), font::caption, count > 0 ? ui.theme.text : ui.theme.quiet);
        }
    }
}

std::optional<std::size_t> draw_graph(Ui& ui, const Rect& box, const ReviewedGame& game, std::size_t shown) {
    const Theme& theme = ui.theme;
    const auto last = static_cast<double>(game.plies.size());
    const auto place = [&](std::size_t position) {
        return Vec{box.x + box.w * static_cast<double>(position) / last,
                   box.bottom() - box.h * game.blacks_chance(position)};
    };
    std::vector<Vec> blacks_share{{box.right(), box.bottom()}, {box.x, box.bottom()}};
    for (std::size_t i = 0; i <= game.plies.size(); ++i) blacks_share.push_back(place(i));
    ui.canvas.fill(box, theme.white.body);
    std::vector<Vec> curve(blacks_share.begin() + 2, blacks_share.end());
    ui.canvas.polygon(std::move(blacks_share), theme.black.edge);
    ui.canvas.fill({box.x, box.centre().y, box.w, 1}, rgb(0x808080).faded(0.6));
    ui.canvas.outline(box, theme.quiet.faded(0.5), 0, 1);
    ui.canvas.stroke(std::move(curve), theme.accent, 2);
    ui.canvas.fill({place(shown).x - 1, box.y - 3, 2, box.h + 6}, theme.accent);
    for (std::size_t i = 1; i <= game.plies.size(); ++i) {
        const coach::ReviewedMove* fault = game.fault_before(i);
        if (fault == nullptr) continue;
        const double radius = game.review.decisive_move == i - 1 ? 5 : 3.5;
        ui.canvas.disc(place(i), radius + 1.5, theme.panel);
        ui.canvas.disc(place(i), radius, verdict_colour(theme, fault->judged.verdict));
    }
    if (!ui.touch("graph", box.inset(-6), "", true, Role::Surface).held) return std::nullopt;
    return std::lround(std::clamp((ui.pointer().x - box.x) / box.w, 0.0, 1.0) * last);
}

std::optional<std::size_t> draw_faults(Ui& ui, const Rect& box, const ReviewedGame& game, std::size_t shown,
                                       FaultList& list) {
    const Theme& theme = ui.theme;
    std::vector<std::size_t> faults;
    for (std::size_t i = 1; i <= game.plies.size(); ++i) {
        if (game.fault_before(i) != nullptr) faults.push_back(i);
    }
    if (faults.empty()) {
        label(ui, box,
              game.ready() ? tr("Neither side made a mistake.") : tr("Mistakes will be listed here."),
              font::small, theme.quiet, Align::Centre);
    }
    constexpr double row_height = 30;
    if (!faults.empty() && std::exchange(list.followed, shown) != shown) {
        const auto rows_above = std::ranges::lower_bound(faults, shown) - faults.begin();
        const double top = row_height * static_cast<double>(rows_above);
        scroll_to(box, top, top + row_height, list.offset);
    }
    std::optional<std::size_t> picked;
    rows(ui, "faults", box, static_cast<int>(faults.size()), row_height, list.offset, [&](int i, Rect row) {
        const std::size_t position = faults[i];
        const coach::Ply& ply = game.plies[position - 1];
        const Verdict verdict = game.fault_before(position)->judged.verdict;
        row = row.inset(0, 1);
        const Touch touch = ui.touch("fault." + std::to_string(position), row, verdict_name(verdict));
        if (touch.clicked) picked = position;
        control_face(ui, touch, row, theme.accent.faded(position == shown ? 0.2 : 0), 6);
        draw_move_in_list(ui, row.cut_left(116), position, ply.colour(), ply.move, game.record.size);
        ui.canvas.disc(row.cut_right(24).centre(), 4, verdict_colour(theme, verdict));
        label(ui, row,
              game.review.decisive_move != position - 1 ? verdict_name(verdict)
              : game.review.was_lost                    ? tr("The losing move")
                                                        : tr("The decisive mistake"),
              {13, 600}, verdict_colour(theme, verdict), Align::Right);
    });
    return picked;
}

}  // namespace gomoku::client
