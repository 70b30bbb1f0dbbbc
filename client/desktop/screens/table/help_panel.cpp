#include "client/desktop/screens/table/help_panel.hpp"

#include "client/session/games/engine_guard.hpp"

namespace gomoku::client {

using namespace ui;

void HelpPanel::clear() {
    hint_.reset();
    hinting_.cancel();
    threats_.reset();
}

void HelpPanel::draw(const TablePass& pass, const Rect& row) {
    Ui& ui = pass.ui;
    const RoomView& room = pass.view;
    if (auto found = hinting_.take()) hint_ = std::move(found);
    const bool possible = may_hint(pass.client);
    if ((button(ui, "hint", row.column(0, 2, 6), hinting_.running() ? tr("Thinking…") : tr("Hint"),
                Look::Plain, possible) ||
         (possible && ui.take_key(Key::H, true))) &&
        !hinting_.running()) {
        pass.input.look_at_present();
        hinting_.start([game = Game(*position_to_help_with(pass.client)),
                        zone = room.turn()->zone](const std::stop_token& stop) {
            coach::Analyst analyst(coach::usual_nodes, stop);
            return zone ? analyst.best_among(game, *zone) : analyst.assess(game);
        });
    }
    if (hinting_.running()) ui.redraw_in(Millis{50});

    bool& threats = pass.app.profile.preferences.show_threats;
    if (button(ui, "threats", row.column(1, 2, 6), threats ? tr("Hide threats") : tr("Show threats")) ||
        ui.take_key(Key::T, true)) {
        threats = !threats;
        pass.app.profile.save();
    }
}

void HelpPanel::mark(const TablePass& pass, BoardScene& scene) {
    const Theme& theme = pass.ui.theme;
    const bool wanted = pass.app.profile.preferences.show_threats;
    if (const auto setup = wanted ? position_to_help_with(pass.client) : std::nullopt) {
        if (!threats_) {
            const Position position = Game(*setup).position();
            threats_ = {coach::threats_of(position, Colour::Black),
                        coach::threats_of(position, Colour::White)};
        }
        const auto& own = pass.view.snapshot().seats[*pass.view.seat()];
        for (const Colour colour : {Colour::Black, Colour::White}) {
            const Rgba ink = own && own->colour == colour ? theme.cursor : theme.forbidden;
            for (const coach::Threat& threat : (*threats_)[index_of(colour)])
                scene.marks.push_back({threat.at, ink, threat.stones});
        }
    }
    if (!hint_ || !hint_->best) return;
    scene.marks.push_back({*hint_->best, theme.advice});
    if (scene.board.size() == 3) scene.notes.push_back({*hint_->best, "", pass.view.turn()->colour});
}

std::optional<std::string> HelpPanel::hint_text(const RoomView& room) const {
    if (!hint_ || room.turn() == nullptr) return std::nullopt;
    const std::string point = move_text(hint_->best);
    if (!hint_->win) return tr("The engine suggests {0}.", point);
    return tr("{0} Start at {1}.", forced_win_text(room.turn()->colour, *hint_->win, room.board().size()),
              point);
}

}  // namespace gomoku::client
