#include "client/desktop/screens/tournaments/tournament_pass.hpp"

#include <tuple>

#include "client/desktop/screens/lobby/lists.hpp"
#include "client/session/tournaments/tournament_actions.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;

namespace {

void draw_missing_tournament(App& app, proto::ErrorCode why) {
    Ui& ui = app.ui;
    const Rect box = ui.canvas.area().centred(504, 204);
    panel(ui, box);
    Rect area = box.inset(32);
    label(ui, area.cut_top(26, 10), tr("Could not open the tournament"), {20, 700}, ui.theme.text);
    if (button(ui, "go_on", area.cut_bottom(40).column(1, 2), tr("Go to the lobby"), Look::Primary) ||
        ui.take_key(Key::Escape))
        app.go(lobby_screen(LobbyTab::Tournaments));
    paragraph(ui, area, error_text(why), font::body, ui.theme.quiet);
}

}  // namespace

int TournamentCommands::round() const {
    const auto query = query_.lock();
    return query && query->answer() ? query->answer()->tournament.round : 0;
}

bool TournamentPass::is_organiser() const {
    return organises(tournament, *app.session().account().welcome());
}

void LiveTournament::show(App& app, const std::function<void(const TournamentPass&)>& draw) {
    if (!app.server) return app.go_home();
    const auto& answer = query_->answer();
    const auto error = query_->error();
    const auto rows_wanted = [this] { return std::tuple(wanted_.offset, wanted_.limit, wanted_.games); };
    const auto before = rows_wanted();
    if (!draw_connection_problem(app, answer || error)) {
        if (!answer || error == proto::ErrorCode::NoSuchTournament) {
            draw_missing_tournament(app, error.value_or(proto::ErrorCode::Unknown));
        } else {
            const Millis age = app.ui.now() - query_->answered_at();
            for (const auto& countdown : {answer->tournament.next_in, answer->tournament.ends_in}) {
                if (countdown > age) app.ui.redraw_in((*countdown - age) % 1s + 1ms);
            }
            draw({app, app.ui, answer->tournament, age, TournamentCommands(query_), wanted_});
        }
    }
    if (rows_wanted() != before) query_->refresh();
    keep_fresh(app, *query_, wanted_);
}

int NumberedPager::draw(Ui& ui, const std::string& id, Rect& bar, int total, int per_page) {
    const int last = std::max(0, total - 1) / per_page;
    page_ = std::min(page_, last);
    if (last == 0) return 0;
    const Rect arrows = bar.cut_right(64, 4);
    if (icon_button(ui, id + ".previous", arrows.column(0, 2, 0), Icon::Previous, tr("Previous page"),
                    page_ > 0))
        --page_;
    if (icon_button(ui, id + ".next", arrows.column(1, 2, 0), Icon::Next, tr("Next page"), page_ < last))
        ++page_;
    const int first = page_ * per_page;
    label(ui, bar.cut_right(120, 8),
          tr("{0}–{1} of {2}", first + 1, first + std::min(per_page, total - first), total), font::small,
          ui.theme.quiet, Align::Right);
    return first;
}

int rows_fitting(double height, double row_height) {
    return std::clamp(static_cast<int>(height / row_height), 1, 20);
}

void draw_entrant(App& app, const Rect& box, proto::PlayerInfo player, const NameStyle& style) {
    player.account = player.account || is_servers_ai(player);
    player.name = entrant_name(player);
    draw_name(app, "", box, player, style);
}

void name_label(Ui& ui, Rect box, const std::string& name, const Font& font, Rgba colour, Align side) {
    const double width = std::min(box.w, text_width(ui, name, font));
    label(ui, side == Align::Left ? box.cut_left(width) : box.cut_right(width), name, font, colour, side);
}

void open_board(App& app, const std::optional<std::string>& room, const std::optional<std::string>& game,
                bool is_own) {
    if (!game) {
        if (!room) return;
        app.close_dialogs();
        return is_own ? return_to_game(app, *room) : enter_room(app, *room, true);
    }
    app.session().ask(proto::request::ListGames{.game = game},
                      [&app, from = std::weak_ptr(app.screen())](const auto& response) {
                          // A round may have begun meanwhile.
                          if (from.lock() != app.screen()) return;
                          if (!response.reply) return app.toast(error_text(response.error));
                          if (response.reply->games.empty()) return app.toast(tr("That game is not kept."));
                          open_past_game(app, response.reply->games.front());
                      });
}

}  // namespace gomoku::client
