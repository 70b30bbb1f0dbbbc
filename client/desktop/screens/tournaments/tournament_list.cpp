#include "client/desktop/screens/lobby/lists.hpp"
#include "client/desktop/screens/tournaments/new_tournament.hpp"
#include "client/desktop/screens/tournaments/tournament_pass.hpp"
#include "client/desktop/screens/tournaments/tournaments.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;

namespace {

void draw_listed_tournament(App& app, Rect row, const proto::Tournament& tournament, bool gone, Millis age) {
    Ui& ui = app.ui;
    const Touch touch = ui.touch("tournament." + tournament.code, row, tournament.plan.name, !gone);
    control_face(ui, touch, row, ui.theme.control.faded(gone ? 0.15 : 0.45));
    if (touch.clicked) app.go(tournament_screen(tournament.code));
    row = row.inset(12, 7);
    const bool is_over = tournament.state == proto::TournamentState::Finished;
    Rect state = row.cut_right(152, 8);
    label(ui, state.cut_top(22),
          is_over && !tournament.standings.empty()
              ? tr("First place: {0}", entrant_name(tournament.standings.front().player))
              : progress_wording(tournament, age).name,
          {13.5, 600, true}, is_over ? ui.theme.text : ui.theme.accent, Align::Right);
    label(ui, state, tr_count("{0} player", "{0} players", tournament.entrants), font::small, ui.theme.quiet,
          Align::Right);
    if (tournament.next_in > age || tournament.ends_in > age) ui.redraw_in(1s - age % 1s);
    Rect title = row.cut_top(22);
    if (tournament.me && is_still_in(tournament.me->status)) {
        const std::string joined = tr("joined");
        Rect tag = title.cut_right(text_width(ui, joined, font::caption) + 12, 4);
        draw_tag(ui, tag, joined, ui.theme.accent);
    }
    name_label(ui, title, tournament.plan.name, font::strong, gone ? ui.theme.quiet : ui.theme.text);
    label(ui, row, plan_summary(tournament.plan), font::small, ui.theme.quiet);
}

}  // namespace

class TournamentList::Rows {
public:
    void draw(App& app, Rect area) {
        Ui& ui = app.ui;
        Rect bar = area.cut_top(34, 8);
        const std::string organise = tr("New tournament");
        if (button(ui, "new_tournament", bar.cut_right(button_width(ui, organise), 8), organise,
                   Look::Primary))
            organise_tournament(app);
        const auto& page = query_.answer();
        bool changed = pager_.draw(ui, "tournaments", bar, page ? page->next : std::nullopt);
        Rect kinds = bar.cut_left(std::min(bar.w, 280.0));
        if (choice(ui, "tournaments", kinds,
                   {{"current", tr("Open and running")}, {"finished", tr("Finished")}}, 2, kind_)) {
            pager_ = {};
            changed = true;
        }
        if (changed) {
            query_.reset();
            list_ = {};
            offset_ = 0;
        }
        const bool finished = kind_ == "finished";
        keep_fresh(app, query_, proto::request::ListTournaments{finished, pager_.after(), 20});
        list_.update(
            page ? page->tournaments : std::vector<proto::Tournament>{},
            [](const auto& each) { return each.code; }, is_pointed_at(ui, area));
        if (list_.rows().empty()) {
            draw_blank(
                ui, area,
                blank_text(query_,
                           finished
                               ? tr("No tournament has finished yet.")
                               : tr("No tournament is open. If you have a code for one, type it above.")));
        }
        steady_rows(ui, "tournaments", area, list_.rows().size(), 60, offset_, [&](int i, Rect row) {
            draw_listed_tournament(app, row.inset(0, 3), list_.rows()[i].item, list_.rows()[i].gone,
                                   ui.now() - query_.answered_at());
        });
    }

private:
    std::string kind_ = "current";
    Query<proto::request::ListTournaments> query_;
    Pager pager_;
    SteadyList<proto::Tournament> list_;
    double offset_ = 0;
};

TournamentList::TournamentList() : rows_(std::make_shared<Rows>()) {}

void TournamentList::draw(App& app, const Rect& box) {
    rows_->draw(app, box);
}

}  // namespace gomoku::client
