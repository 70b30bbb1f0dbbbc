#include "client/session/tournaments/wall.hpp"

#include <utility>

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/tournaments/boards.hpp"
#include "client/desktop/screens/tournaments/poster.hpp"
#include "client/desktop/screens/tournaments/side_cards.hpp"
#include "client/desktop/screens/tournaments/standings.hpp"
#include "common/rules/clock_face.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using namespace std::chrono_literals;

std::string wall_score(proto::BoardResult result, int player) {
    using enum proto::BoardResult;
    if (result == Draw) return "½";
    if (result == BothForfeit || result == (player == 0 ? FirstForfeits : SecondForfeits)) return "0F";
    return result == (player == 0 ? SecondWins : FirstWins) ? "0" : "1";
}

void draw_wall_player(const TournamentPass& pass, Rect line, const proto::TournamentBoard& board, int player,
                      Millis age) {
    Ui& ui = pass.ui;
    const Theme& theme = ui.theme;
    const double size = std::clamp(line.w / 13, 17.0, 24.0);
    const bool acts = !board.result && board.to_act == player;
    const auto figure = [&](const std::string& text, Rgba colour) {
        const Font font{size, 700, true};
        label(ui, line.cut_right(text_width(ui, text, font), 8), text, font, colour, Align::Right);
    };
    const auto& control = pass.tournament.plan.settings.clock;
    if (board.result) {
        const std::string score = wall_score(*board.result, player);
        figure(score, score.starts_with('0') ? theme.quiet : theme.accent);
    } else if (acts && board.due_in && pass.app.client().online()) {
        const Millis due = std::max(0ms, *board.due_in - age);
        figure(time_left_text(due), theme.accent);
        if (due > 0ms) ui.redraw_in(due % 1min + 1ms);
    } else if (const auto left = clock_on(board, player, age);
               left && control && pass.app.client().online()) {
        const ClockFace face = face_of(*control, *left);
        figure(countdown_text(face.shown) + (face.in_byo_yomi ? fmt::format(" ×{}", face.periods) : ""),
               !acts         ? theme.quiet
               : *left < 10s ? theme.danger
                             : theme.accent);
        if (acts && *left > 0ms) ui.redraw_in(*left % 1s + 1ms);
    }
    if (board.black) {
        draw_colour_badge(ui, line.cut_left(24, 8).centred(24, 24),
                          board.black == player ? Colour::Black : Colour::White,
                          pass.tournament.plan.settings.size.value_or(Variant{}.size));
    }
    name_label(ui, line, entrant_name(board.players[player]), {size, 600},
               acts && !control ? theme.accent : theme.text);
}

void draw_wall_board(const TournamentPass& pass, Rect tile, const proto::TournamentBoard& board, Millis age) {
    Ui& ui = pass.ui;
    draw_wall_player(pass, tile.cut_top(WallGrid::names_height / 2), board, 0, age);
    draw_wall_player(pass, tile.cut_bottom(WallGrid::names_height / 2), board, 1, age);
    const BoardPosition position = position_on(board, pass.tournament.plan.settings);
    BoardView().draw(ui, tile, {.board = position.board, .last_move = position.last_move, .ornament = true});
    if (board.result) {
        if (!board.room) ui.canvas.fill(tile, ui.theme.background.faded(0.35), panel_radius);
        const Rect badge = Rect(tile).cut_bottom(48).centred(112, 32);
        ui.canvas.fill(badge, ui.theme.background.faded(0.9), 16);
        label(ui, badge, board_result_text(*board.result), {19, 700}, ui.theme.text, Align::Centre);
    }
    const Touch touch = ui.touch(fmt::format("wall.{}", board.id), tile, to_text(position.last_move));
    control_face(ui, touch, tile, ui.theme.control.faded(0), panel_radius);
    if (touch.clicked) open_board(pass, board);
}

class WallScreen : public Screen {
public:
    WallScreen(std::string code, ScreenPtr back, bool with_poster)
        : tournament_(std::move(code)), back_(std::move(back)), with_poster_(with_poster) {}

    void draw(App& app) override {
        tournament_.show(app, [this](const TournamentPass& pass) { draw_wall(pass); });
    }

private:
    /// The last result of a round stays on the wall for this long.
    static constexpr Millis lingering{5000};

    void draw_wall(const TournamentPass& pass) {
        Ui& ui = pass.ui;
        const proto::Tournament& tournament = pass.tournament;
        Rect area = ui.canvas.area().inset(16, 8);
        area.cut_bottom(8);
        const bool is_open = tournament.state == proto::TournamentState::Open;
        if (is_open) with_poster_ = false;  // So that the start brings the boards.
        // An organiser who plays may do so on a phone, while this window is on the projector.
        if (pass.is_organiser()) pass.app.client().board_calls().hold(tournament.code);
        draw_bar(pass, area.cut_top(56, 8));
        const bool has_games = tournament.games_running > 0 || tournament.awaits == proto::RoundWait::Game;
        if (has_games) boards_until_ = Millis::max();
        if (!has_games && boards_until_ == Millis::max()) boards_until_ = ui.now() + lingering;
        if (boards_until_ > ui.now() && boards_until_ != Millis::max())
            ui.redraw_in(boards_until_ - ui.now());

        if (is_open || with_poster_ || boards_until_ > ui.now()) {
            const Rect side = area.cut_right(std::max(264.0, area.w * 0.22), 16);
            is_open || with_poster_ ? poster_.draw(pass, area) : draw_boards(pass, area);
            return draw_standings(pass, side, 1.15);
        }
        if (!podium_.follow(tournament))
            return draw_standings(pass, area.centred(std::min(area.w, 1000.0), area.h), 1.5);
        Rect stage = area.cut_left(area.w * 0.62, 16);
        panel(ui, stage);
        podium_.draw(pass, stage.inset(24));
        draw_standings(pass, area, 1.3);
    }

    void draw_bar(const TournamentPass& pass, Rect bar) {
        Ui& ui = pass.ui;
        const proto::Tournament& tournament = pass.tournament;
        if (icon_button(ui, "back", bar.cut_left(32, 8).centred(32, 40), Icon::Previous, tr("Back")) ||
            ui.take_key(Key::Escape))
            pass.app.go(back_);
        if (tournament.state == proto::TournamentState::Open) {
            if (pass.is_organiser()) draw_start_button(pass, bar.cut_right(128, 16).centred(128, 36));
        } else if (button(ui, "wall.poster", bar.cut_right(128, 16).centred(128, 36),
                          with_poster_ ? tr("Hide the code") : tr("Show the code"))) {
            with_poster_ = !with_poster_;
        }
        if (tournament.me && tournament.me->room) {
            const std::string go = tr("Go to your board");
            const double width = button_width(ui, go);
            if (button(ui, "tournament.board", bar.cut_right(width, 16).centred(width, 36), go,
                       Look::Primary))
                return_to_game(pass.app, *tournament.me->room);
        }
        Wording progress = progress_wording(tournament, pass.age);
        if (!pass.app.client().online()) progress.detail = tr("Reconnecting…");
        Rect words = bar.cut_right(300, 16);
        label(ui, words.cut_top(32), progress.name, {24, 700, true}, ui.theme.accent, Align::Right);
        label(ui, words, progress.detail, {tournament.next_in ? 19.0 : 15.0, 500, true}, ui.theme.text,
              Align::Right);
        name_label(ui, bar, tournament.plan.name, {30, 700}, ui.theme.text);
    }

    void draw_boards(const TournamentPass& pass, Rect area) {
        Ui& ui = pass.ui;
        const Rect foot = area.cut_bottom(16);
        // An arena lists its running games first, and then every earlier one.
        const int running = pass.tournament.games_running;
        const int count = pass.is_arena() ? std::max(running, std::min(boards_.total(), 3))
                                          : std::max(running, boards_.total());
        const WallGrid grid = wall_grid(count, area.w, area.h);
        if (ui.take_key(Key::Right) || ui.take_key(Key::PageDown)) board_pages_.turn(1, grid.pages, ui.now());
        if (ui.take_key(Key::Left) || ui.take_key(Key::PageUp)) board_pages_.turn(-1, grid.pages, ui.now());
        const int page = turn_page(ui, board_pages_, grid.pages, foot);
        const auto& round = boards_.get(pass.app, {.tournament = pass.tournament.code,
                                                   .offset = page * grid.per_page,
                                                   .limit = grid.per_page,
                                                   .moves = true});
        if (!round) return;
        const Vec step{grid.side + WallGrid::gap, grid.side + WallGrid::names_height + WallGrid::gap};
        const int lines = (grid.per_page - 1) / grid.columns + 1;
        const Rect block =
            area.centred(grid.columns * step.x - WallGrid::gap, lines * step.y - WallGrid::gap);
        for (int i = 0; i < std::min<int>(grid.per_page, static_cast<int>(round->boards.size())); ++i) {
            const int line = i / grid.columns;
            draw_wall_board(pass,
                            {block.x + i % grid.columns * step.x, block.y + line * step.y, grid.side,
                             grid.side + WallGrid::names_height},
                            round->boards[i], ui.now() - boards_.query().answered_at());
        }
    }

    void draw_standings(const TournamentPass& pass, const Rect& box, double zoom) {
        panel(pass.ui, box);
        Rect area = box.inset(8);
        const Rect foot = area.cut_bottom(16);
        const StandingsTable table{pass, zoom};
        table.draw_heading(area);
        const double height = StandingsTable::row_height * zoom;
        const int per_page = rows_fitting(area.h, height);
        if (std::exchange(shown_state_, pass.tournament.state) != pass.tournament.state)
            standings_pages_ = {};
        pass.wanted.limit = per_page;
        pass.wanted.offset =
            per_page * turn_page(pass.ui, standings_pages_,
                                 std::max(0, pass.tournament.entrants - 1) / per_page + 1, foot);
        for (const proto::Standing& standing : pass.tournament.standings) {
            if (area.h >= height) table.draw_row(area, standing);
        }
    }

    static int turn_page(Ui& ui, PageTurner& turner, int pages, const Rect& foot) {
        const int page = turner.page(pages, ui.now());
        if (pages < 2) return page;
        ui.redraw_in(turner.next_turn() - ui.now());
        label(ui, foot, tr("Page {0} of {1}", page + 1, pages), font::small, ui.theme.quiet, Align::Centre);
        return page;
    }

    LiveTournament tournament_;
    ScreenPtr back_;
    bool with_poster_;
    Poster poster_;
    Podium podium_;
    LiveBoards boards_;
    Millis boards_until_{0};
    PageTurner board_pages_;
    PageTurner standings_pages_;
    proto::TournamentState shown_state_ = proto::TournamentState::Unknown;
};

}  // namespace

ScreenPtr wall_screen(std::string code, ScreenPtr back, bool with_poster) {
    return std::make_shared<WallScreen>(std::move(code), std::move(back), with_poster);
}

}  // namespace gomoku::client
