// What stands between the player and a server: waiting, failures and refusals.
#include "client/desktop/screens/club.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

struct Obstacle {
    std::string title;
    std::string text;
    std::string way_on;
    std::function<void(App&)> go_on;
    bool alarming = false;
    bool offers_guest = false;
};

Obstacle changed_certificate(const std::string& address, const std::string& fingerprint) {
    const auto ask = [fingerprint](App& app) {
        const Question question{
            tr("Trust this certificate?"),
            tr("Do this only if the server's owner confirms its fingerprint:\n\n{0}", fingerprint),
            tr("Trust it"), Look::Danger};
        app.open_dialog(
            confirm_dialog(question, [fingerprint](App& same) { same.visit->reconnect(fingerprint); }));
    };
    return {tr("Warning: this may not be the right server"),
            failure_text(net::Failure::ChangedCertificate, address), tr("Trust it anyway…"), ask, true};
}

Obstacle refused_entry(const Visit& visit, proto::ErrorCode code) {
    if (code == proto::ErrorCode::NoSuchRoom && visit.met_another_server()) {
        return {
            tr("Another server is at this address"),
            tr("Your game is kept. Try again once its own server is back, or ask the host for a new link."),
            tr("Try again"), [](App& app) { app.visit->reconnect(); }};
    }
    Obstacle obstacle{tr("Could not enter the room"), error_text(code)};
    if (visit.removed()) {
        obstacle = {tr("You were removed from the room"),
                    tr("The player who made the room has asked you to leave it.")};
    } else if (code == proto::ErrorCode::NotAllowed) {
        obstacle.text =
            tr("The game is rated and needs an account, or one of its players has blocked or removed you.");
    }
    if (!visit.shared()) return obstacle;
    if (code == proto::ErrorCode::RoomFull && !visit.link().code.empty()) {
        obstacle.way_on = tr("Watch the game");
        obstacle.go_on = [](App& app) { app.visit->session().join_room(app.visit->link().code, true); };
    } else {
        obstacle.way_on = tr("Go to the lobby");
        obstacle.go_on = [](App& app) {
            app.visit->leave_room();
            app.go(lobby_screen());
        };
    }
    return obstacle;
}

Obstacle turned_away(const Session& session) {
    const auto log_in = [](App& app) { app.open_dialog(log_in_dialog(app)); };
    const auto retry = [](App& app) { app.visit->reconnect(); };
    if (const auto why = session.dismissal()) {
        const Wording wording = dismissal_wording(*why);
        if (why != proto::Dismissal::LoggedOut) return {wording.name, wording.detail, tr("Try again"), retry};
        return {wording.name, wording.detail, tr("Log in…"), log_in, false, true};
    }
    const proto::ErrorCode code = session.hello_refusal().value_or(proto::ErrorCode::Unknown);
    if (code == proto::ErrorCode::NameTaken) {
        return {tr("That name has an account here"),
                tr("Log in if it is yours, or play as a guest under another name."),
                tr("Log in…"),
                log_in,
                false,
                true};
    }
    if (code == proto::ErrorCode::PrivateServer) {
        return {tr("This server is private"), error_text(code), tr("Enter the password…"),
                [](App& app) { app.open_dialog(server_password_dialog()); }};
    }
    return {tr("The server turned you away"), error_text(code), tr("Try again"), retry};
}

std::optional<Obstacle> find_obstacle(Visit& visit, bool has_content) {
    const Session& session = visit.session();
    const std::string address = address_of(visit.link());
    const auto& trouble = visit.trouble();
    const auto retry = [](App& app) { app.visit->reconnect(); };
    if (trouble && trouble->why == net::Failure::ChangedCertificate)
        return changed_certificate(address, trouble->fingerprint);
    if (visit.halted()) return turned_away(session);
    if (trouble && (!trouble->retrying || !has_content)) {
        return Obstacle{tr("Could not connect"), failure_text(trouble->why, address), tr("Try again"), retry};
    }
    if (const auto code = session.entry_refusal()) return refused_entry(visit, *code);
    if (has_content) return std::nullopt;
    if (const auto code = session.delay()) return Obstacle{tr("Waiting for the server…"), error_text(*code)};
    if (visit.venue() == Venue::Remote) return Obstacle{tr("Connecting…"), address};
    return Obstacle{tr("Setting up the board…"), ""};
}

}  // namespace

bool draw_obstacle(App& app, bool has_content) {
    const auto obstacle = find_obstacle(*app.visit, has_content);
    if (!obstacle) return false;
    Ui& ui = app.ui;
    const int ways = obstacle->offers_guest ? 3 : 2;
    const double width = obstacle->offers_guest ? 520 : 440;
    const double height = text_height(ui, obstacle->text, font::body, width) + 164;
    const Rect box = ui.canvas.area().centred(width + 64, height);
    panel(ui, box);
    if (obstacle->alarming) {
        ui.canvas.fill(box, ui.theme.danger.faded(0.14), panel_radius);
        ui.canvas.outline(box, ui.theme.danger, panel_radius, 3);
    }
    Rect area = box.inset(32);
    label(ui, area.cut_top(26, 10), obstacle->title, {20, 700},
          obstacle->alarming ? ui.theme.danger : ui.theme.text);
    paragraph(ui, area, obstacle->text, font::body, obstacle->alarming ? ui.theme.text : ui.theme.quiet);
    const Rect buttons = area.cut_bottom(40);
    if (button(ui, "back", buttons.column(0, ways), tr("Back to the start"),
               obstacle->alarming ? Look::Primary : Look::Plain) ||
        ui.take_key(Key::Escape)) {
        app.visit->venue() == Venue::Hosted ? go_home_politely(app) : app.go_home();
    }
    if (obstacle->offers_guest && button(ui, "as_guest", buttons.column(1, ways), tr("Play as a guest")))
        app.open_dialog(guest_name_dialog(app));
    if (obstacle->go_on && button(ui, "go_on", buttons.column(ways - 1, ways), obstacle->way_on,
                                  obstacle->alarming ? Look::Plain : Look::Primary)) {
        obstacle->go_on(app);
    }
    return true;
}

void draw_link_status(App& app, ui::Rect& bar) {
    Visit& visit = *app.visit;
    const Theme& theme = app.ui.theme;
    if (!visit.shared()) return;
    const bool online = visit.session().online();
    std::string text = online ? tr("Connected") : tr("Reconnecting…");
    if (online && visit.venue() == Venue::Hosted) {
        text = tr("Hosting on port {0}", visit.link().port);
    } else if (online && visit.round_trip()) {
        text = tr("Connected · {0} ms", visit.round_trip()->count());
    }
    const Rect box = bar.cut_right(170, 8).inset(4, 0);
    const double width =
        label(app.ui, box, text, font::small, online ? theme.quiet : theme.danger, Align::Right);
    app.ui.canvas.disc({box.right() - width - 10, box.centre().y}, 4, online ? theme.good : theme.danger);
}

}  // namespace gomoku::client
