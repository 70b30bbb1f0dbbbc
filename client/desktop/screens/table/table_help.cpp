// The help that a player may have against the computer, and never against a person.
#include "client/desktop/screens/table/table.hpp"
#include "common/coach/plies.hpp"
#include "common/coach/threats.hpp"

namespace gomoku::client {

using namespace ui;

namespace {

Game position_in(const RoomView& room) {
    const Rules rules = *parse_rules(room.snapshot().settings.rules);
    return Game(coach::as_setup(rules, room.board(), room.turn()->colour));
}

}  // namespace

bool Table::allows_help(const RoomView& room) {
    const proto::Settings& settings = room.snapshot().settings;
    return room.seat() && settings.bot && !settings.rated && parse_rules(settings.rules);
}

bool Table::can_help_now(const Pass& pass) {
    const RoomView& room = pass.room;
    if (pass.app.must_go_without_engine()) return false;
    if (!allows_help(room) || room.turn() == nullptr || room.board().full()) return false;
    const Rules rules = *parse_rules(room.snapshot().settings.rules);
    return !why_unplayable(coach::as_setup(rules, room.board(), room.turn()->colour));
}

void Table::draw_help(const Pass& pass, const Rect& row) {
    Ui& ui = pass.ui;
    const RoomView& room = pass.room;
    if (auto found = hinting_.take()) hint_ = std::move(found);
    const bool possible = room.may(proto::ActionKind::Move) && !room.turn()->laying && can_help_now(pass);
    if ((button(ui, "hint", row.column(0, 2, 6), hinting_.running() ? tr("Thinking…") : tr("Hint"),
                Look::Plain, possible) ||
         (possible && ui.take_key(Key::H, true))) &&
        !hinting_.running()) {
        looking_at_.reset();
        hinting_.start([game = position_in(room), zone = room.turn()->zone](const std::stop_token& stop) {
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

void Table::add_help(const Pass& pass, BoardScene& scene) {
    const Theme& theme = pass.ui.theme;
    if (pass.app.profile.preferences.show_threats && can_help_now(pass)) {
        if (!threats_) {
            const Position position = position_in(pass.room).position();
            threats_ = {coach::threats_of(position, Colour::Black),
                        coach::threats_of(position, Colour::White)};
        }
        const auto& own = pass.room.snapshot().seats[*pass.room.seat()];
        for (const Colour colour : {Colour::Black, Colour::White}) {
            const Rgba ink = own && own->colour == colour ? theme.cursor : theme.forbidden;
            for (const coach::Threat& threat : (*threats_)[index_of(colour)])
                scene.marks.push_back({threat.at, ink, threat.stones});
        }
    }
    if (!hint_ || !hint_->best) return;
    scene.marks.push_back({*hint_->best, theme.advice});
    if (scene.board.size() == 3) scene.notes.push_back({*hint_->best, "", pass.room.turn()->colour});
}

std::string Table::hint_text(const RoomView& room) const {
    const std::string point = move_text(hint_->best);
    if (!hint_->win) return tr("The engine suggests {0}.", point);
    return tr("{0} Start at {1}.", forced_win_text(room.turn()->colour, *hint_->win, room.board().size()),
              point);
}

}  // namespace gomoku::client
