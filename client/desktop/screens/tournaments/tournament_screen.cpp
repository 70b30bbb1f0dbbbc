#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/tournaments/boards.hpp"
#include "client/desktop/screens/tournaments/cross_table.hpp"
#include "client/desktop/screens/tournaments/dialogs.hpp"
#include "client/desktop/screens/tournaments/poster.hpp"
#include "client/desktop/screens/tournaments/side_cards.hpp"
#include "client/desktop/screens/tournaments/tournaments.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

std::vector<Wording> tournament_details(const proto::Tournament& tournament) {
    const proto::TournamentPlan& plan = tournament.plan;
    std::vector<Wording> details{format_wording(plan.format)};
    const auto add = [&](const std::string& sentence) {
        details.front().detail += sentence.empty() ? "" : " " + sentence;
    };
    if (plan.pause > Millis{0}) add(tr("There is a pause of {0} between games.", span_text(*plan.pause)));
    add(late_entry_text(tournament));
    for (Wording& rule : scoring_wording(plan.format)) details.push_back(std::move(rule));
    details.push_back({tr("Organiser"), tournament.organiser.name});
    return details;
}

/// The standings and their tabs at the left, and what can be done at the right.
class TournamentScreen : public Screen {
public:
    TournamentScreen(std::string code, bool at_boards)
        : tournament_(std::move(code)), tab_(at_boards ? Tab::Boards : Tab::Standings) {}

    void draw(App& app) override {
        tournament_.show(app, [this](const TournamentPass& pass) { draw_tournament(pass); });
    }

private:
    enum class Tab : std::uint8_t { Standings, CrossTable, Boards, Details };

    void draw_tournament(const TournamentPass& pass) {
        Ui& ui = pass.ui;
        Rect area = ui.canvas.area();
        const Rect bar = cut_top_bar(area);
        area = area.centred(std::min(area.w, 1160.0), area.h);
        draw_bar(pass, bar.centred(area.w, bar.h));

        Rect side = area.cut_right(312, 12);
        draw_entry_card(pass, side);
        draw_organiser_card(pass, side);
        if (draw_link_card(pass, side.cut_top(std::min(side.h, 272.0)))) show_wall(pass, true);

        const std::string& name = pass.tournament.plan.name;
        const bool is_long = text_width(ui, name, font::title) > area.w;
        name_label(ui, area.cut_top(36), name, is_long ? Font{21, 700} : font::title, ui.theme.text);
        draw_summary(pass, area.cut_top(20, 8));
        draw_tabs(pass, area.cut_top(36, 8));
        panel(ui, area);
        area = area.inset(12, 8);
        switch (tab_) {
            case Tab::Standings: return standings_.draw(pass, area);
            case Tab::CrossTable: return cross_table_.draw(pass, area);
            case Tab::Boards: return boards_.draw(pass, area);
            case Tab::Details: return draw_details(pass, area.inset(4, 8));
        }
    }

    static void draw_bar(const TournamentPass& pass, Rect bar) {
        App& app = pass.app;
        if (back_button(pass.ui, bar, tr("Lobby")) || pass.ui.take_key(Key::Escape))
            app.go(lobby_screen(LobbyTab::Tournaments));
        draw_settings_button(app, bar);
        draw_link_status(app, bar);
        if (bar_button(pass.ui, "tournament.export", bar, tr("Export…")))
            app.open_dialog(export_dialog(pass.tournament));
        bar_title(pass.ui, bar, tr("Tournament {0}", pass.tournament.code));
    }

    static void draw_summary(const TournamentPass& pass, Rect line) {
        Ui& ui = pass.ui;
        const proto::Tournament& tournament = pass.tournament;
        if (const std::string text = tr("Rounds…");
            pass.is_organiser() && tournament.plan.format == proto::TournamentFormat::Swiss &&
            tournament.state != proto::TournamentState::Finished && !tournament.closing &&
            button(ui, "tournament.rounds", line.cut_right(button_width(ui, text) - 16).inset(0, -2), text,
                   Look::Link))
            pass.app.open_dialog(rounds_dialog(pass));
        label(ui, line, plan_summary(tournament.plan), font::body, ui.theme.quiet);
    }

    void draw_tabs(const TournamentPass& pass, Rect bar) {
        const auto offer = [&](const std::string& id, const std::string& text, Tab which) {
            if (tab(pass.ui, id, bar, text, tab_ == which)) tab_ = which;
        };
        offer("tab.standings", tr("Standings"), Tab::Standings);
        offer("tab.cross_table", tr("Cross-table"), Tab::CrossTable);
        offer("tab.boards", tr("Boards"), Tab::Boards);
        offer("tab.details", tr("Details"), Tab::Details);
        const std::string wall = tr("Wall of boards");
        if (button(pass.ui, "tournament.wall", bar.cut_right(button_width(pass.ui, wall)).inset(0, 2), wall))
            show_wall(pass, false);
    }

    void show_wall(const TournamentPass& pass, bool with_poster) {
        pass.app.go(wall_screen(pass.tournament.code, shared_from_this(), with_poster));
    }

    void draw_details(const TournamentPass& pass, const Rect& box) {
        Ui& ui = pass.ui;
        scroll(ui, "details", box, details_height_, details_offset_);
        const Clip clip(ui, box);
        Rect area{box.x, box.y - details_offset_, box.w - 16, 10'000};
        for (const Wording& detail : tournament_details(pass.tournament)) {
            label(ui, area.cut_top(20), detail.name, font::strong, ui.theme.text);
            paragraph(ui, area, detail.detail, {13.5}, ui.theme.quiet, 12);
        }
        details_height_ = area.y + details_offset_ - box.y - 12;
    }

    LiveTournament tournament_;
    Tab tab_;
    StandingsTab standings_;
    CrossTable cross_table_;
    BoardsTab boards_;
    double details_offset_ = 0;
    double details_height_ = 0;
};

}  // namespace

ScreenPtr tournament_screen(std::string code, bool at_boards) {
    return std::make_shared<TournamentScreen>(std::move(code), at_boards);
}

}  // namespace gomoku::client
