#include "client/desktop/screens/table/table.hpp"

#include <utility>

namespace gomoku::client {

using namespace ui;
using proto::ActionKind;

namespace {

std::vector<Point> points_on_offer(const RoomView& room) {
    std::vector<Point> points;
    if (room.turn() == nullptr) return points;
    for (const std::string& option : room.turn()->options) {
        if (const auto at = parse_point(option); at && room.board().is_free(*at)) points.push_back(*at);
    }
    return points;
}

}  // namespace

void Table::draw(App& app) {
    if (!app.visit) return app.go_home();
    Session& session = app.visit->session();
    // An opponent who has left may be opening another game.
    const auto& room = session.room();
    session.watch_lobby(room && room->seat() && app.visit->shared() && !app.visit->halted() &&
                        room->departed(1 - *room->seat()));
    if (draw_obstacle(app, session.room().has_value())) return;
    const Pass pass{app, app.ui, session, *session.room(), app.visit->venue() == Venue::Pair};
    follow(pass);

    BoardLayout layout(app.ui.canvas.area());
    draw_bar(pass, layout.bar);
    // The player's own card is the lower one, nearer to their buttons.
    const int lower = pass.shared_screen ? 1 : pass.room.seat().value_or(1);
    draw_player(pass, layout.side.cut_top(60, 8), 1 - lower);
    draw_player(pass, layout.side.cut_top(60, 8), lower);
    draw_prompt(pass, layout.side.cut_top(128, 8));
    if (pass.room.seat()) draw_actions(pass, layout.side.cut_top(36, 8));
    if (allows_help(pass.room)) draw_help(pass, layout.side.cut_top(36, 8));
    draw_tabs(pass, layout.side);
    // Last, so that it gets only the keys that nothing else wanted.
    draw_board(pass, layout.board);
    if (app.ui.take_key(Key::Enter)) {
        chat_tab_ = true;
        app.ui.set_focus(ChatView::field_id);
    }
    if (app.ui.take_key(Key::Escape)) {
        app.ui.set_focus("");
        looking_at_.reset();
        to_confirm_.reset();
    }
    if (const Exit exit = std::exchange(leaving_, Exit::None); exit != Exit::None)
        leave(app, exit == Exit::Lobby);
}

/// Drops what belonged to an earlier state of the game.
void Table::follow(const Pass& pass) {
    const auto& game = pass.room.snapshot().game;
    if (!game || game->rev == rev_) return;
    rev_ = game->rev;
    proposal_.reset();
    to_confirm_.reset();
    hint_.reset();
    hinting_.cancel();
    threats_.reset();
    if (std::exchange(game_id_, game->id) != game->id || looking_at_ >= game->moves.size())
        looking_at_.reset();
    if (!looking_at_) moves_offset_ = 1e9;
}

void Table::draw_bar(const Pass& pass, Rect bar) {
    App& app = pass.app;
    const Venue venue = app.visit->venue();
    if (back_button(pass.ui, bar, venue == Venue::Remote ? tr("Lobby") : tr("Home")))
        leaving_ = venue == Venue::Remote ? Exit::Lobby : Exit::Home;
    draw_settings_button(app, bar);
    draw_link_status(app, bar);
    if (bar_button(pass.ui, "save", bar, tr("Save…")) || pass.ui.take_key(Key::S, true)) {
        app.open_dialog(save_file_dialog(
            app, std::make_shared<std::vector<records::Record>>(1, app.visit->record()), scene(pass)));
    }
    if (app.visit->shared()) {
        if (bar_button(pass.ui, "invite", bar, tr("Invite…"))) app.open_dialog(invitation_dialog());
        draw_host_button(app, bar);
    }
    if (venue == Venue::Hosted && bar_button(pass.ui, "lobby", bar, tr("Lobby"))) leaving_ = Exit::Lobby;
    bar_title(pass.ui, bar, settings_summary(pass.room.snapshot().settings));
}

Question leaving_question() {
    return {tr("Leave the table?"),
            tr("Your seat is kept, but any clock runs on, and an opponent who is left waiting may claim the "
               "game."),
            tr("Leave")};
}

void Table::leave(App& app, bool to_lobby) {
    const auto go = [to_lobby](App& same) {
        same.visit->leave_room();
        to_lobby ? same.go(lobby_screen()) : same.go_home();
    };
    const RoomView& room = *app.visit->session().room();
    if (room.turn() != nullptr && !to_lobby && app.visit->venue() == Venue::Hosted) {
        app.open_dialog(confirm_dialog({tr("Stop hosting?"),
                                        tr("The game is kept and the clocks stop. Your friend can come back "
                                           "once you continue it from the first screen."),
                                        tr("Stop hosting")},
                                       go));
    } else if (to_lobby && app.is_playing()) {
        app.open_dialog(confirm_dialog(leaving_question(), go));
    } else {
        to_lobby ? go(app) : go_home_politely(app);
    }
}

BoardScene Table::scene(const Pass& pass) {
    const RoomView& room = pass.room;
    const std::size_t count = looking_at_.value_or(room.moves().size());
    BoardScene scene{.board = room.board_after(count)};
    for (std::size_t i = std::min(count, room.moves().size()); i > 0 && !scene.last_move; --i)
        scene.last_move = room.moves()[i - 1];
    if (pass.app.profile.preferences.move_numbers) scene.numbered = room.moves();
    if (looking_at_) return scene;
    if (room.result() != nullptr) scene.winning_line = room.result()->line;
    if (room.turn() == nullptr) return scene;

    const proto::Turn& turn = *room.turn();
    scene.forbidden = turn.forbidden.value_or(std::vector<Point>{});
    scene.zone = turn.zone;
    for (const Point at : proposal_.value_or(points_on_offer(room))) {
        scene.notes.push_back({at, std::to_string(scene.notes.size() + 1), turn.colour});
    }
    if (const auto at = pass.session.stone_on_its_way(); at && room.my_turn())
        scene.notes.push_back({*at, "", turn.colour});
    if (to_confirm_) {
        scene.notes.push_back({*to_confirm_, "", turn.colour});
        scene.marks.push_back({*to_confirm_, pass.ui.theme.cursor});
    }
    add_help(pass, scene);
    if (!pass.session.acting() && (room.may(ActionKind::Move) || proposal_)) scene.ghost = turn.colour;
    return scene;
}

void Table::draw_board(const Pass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    if (const auto at = board_point(ui, board_, box, scene(pass))) use_point(pass, *at);

    if (!pass.room.snapshot().game && pass.app.visit->shared()) {
        ui.canvas.fill(box, ui.theme.background.faded(0.45), panel_radius);
        const Vec size = invitation_size(pass.app);
        const Rect card = box.centred(size.x + 48, size.y + 84);
        panel(ui, card);
        Rect area = card.inset(24);
        label(ui, area.cut_top(24, 12), tr("Send this link to a friend"), font::heading, ui.theme.text);
        draw_invitation(pass.app, area, address_);
    }
    draw_lost_link(pass, box);
}

void Table::draw_lost_link(const Pass& pass, Rect box) {
    Ui& ui = pass.ui;
    if (pass.session.online()) return offline_since_.reset();
    if (!offline_since_) offline_since_ = ui.now();
    box.cut_top(12);
    const auto banner = [&](const std::string& text) {
        const Rect face = box.cut_top(40, 6).centred(std::min(box.w - 16, button_width(ui, text) + 16), 40);
        ui.canvas.fill(face, ui.theme.danger, 20);
        label(ui, face.inset(10, 0), text, font::strong, ui.theme.on_accent, Align::Centre);
    };
    banner(tr("The connection is lost. Reconnecting…"));
    if (pass.app.visit->venue() != Venue::Remote) return;
    const Millis wait = *offline_since_ + Millis{4000} - ui.now();
    wait > Millis{0} ? ui.redraw_in(wait) : banner(tr("The host may have closed the game."));
}

void Table::use_point(const Pass& pass, Point at) {
    const RoomView& room = pass.room;
    if (room.turn() == nullptr || !room.seat() || pass.session.acting()) return;
    if (looking_at_) return pass.app.toast(tr("This is an earlier position. Go back to the game to play."));
    if (!room.my_turn()) return pass.app.toast(error_text(proto::ErrorCode::NotYourTurn));
    if (!room.board().is_free(at)) return;
    const proto::Turn& turn = *room.turn();
    if (turn.forbidden && std::ranges::count(*turn.forbidden, at) > 0) {
        const auto note = std::ranges::find(turn.fouls, at, &proto::FoulNote::at);
        return pass.app.toast(foul_text(at, note == turn.fouls.end() ? std::nullopt : parse_foul(note->why)));
    }
    if (proposal_) return toggle_proposal(pass, at);
    if (const auto offered = points_on_offer(room); !offered.empty()) {
        if (std::ranges::count(offered, at) == 0)
            return pass.app.toast(tr("Click one of the numbered stones."));
        return pass.session.choose(to_text(at), pass.ui.now());
    }
    if (!room.may(ActionKind::Move))
        return pass.app.toast(tr("Choose with the buttons beside the board first."));
    if (turn.zone && std::ranges::count(*turn.zone, at) == 0)
        return pass.app.toast(tr("This stone must go in the lit area."));
    if (pass.app.profile.preferences.confirm_moves && std::exchange(to_confirm_, at) != at) return;
    to_confirm_.reset();
    pass.session.play(at, pass.ui.now());
}

void Table::toggle_proposal(const Pass& pass, Point at) {
    if (std::erase(*proposal_, at) > 0) return;
    if (std::ssize(*proposal_) >= pass.room.turn()->count.value_or(proposal_count)) {
        return pass.app.toast(tr("That is enough. Send them, or click one to take it off."));
    }
    proposal_->push_back(at);
    if (any_two_symmetric(pass.room.board(), *proposal_)) {
        proposal_->pop_back();
        pass.app.toast(tr("{0} mirrors a move that you have already proposed.", to_text(at)));
    }
}

ScreenPtr table_screen() {
    return std::make_shared<Table>();
}

}  // namespace gomoku::client
