// The questions that come before a player leaves a game, or stops a server that others are on.
#include "client/desktop/screens/club.hpp"

namespace gomoku::client {

Question leaving_question() {
    return {tr("Leave the table?"),
            tr("Your seat is kept, but any clock runs on, and an opponent who is left waiting may claim the "
               "game."),
            tr("Leave")};
}

void go_home_politely(App& app) {
    leave_politely(app, &App::go_home);
}

void leave_politely(App& app, const std::function<void(App&)>& then) {
    if (!app.server) return then(app);
    const auto go = [then](App& same) {
        if (same.server) same.client().leave_table();
        then(same);
    };
    if (app.server->venue() != Venue::Hosted) return go(app);
    const ScreenPtr question =
        confirm_dialog({tr("Stop hosting?"),
                        tr("Everyone here loses the connection. Games are kept, and their clocks stop."),
                        tr("Stop hosting")},
                       go);
    if (!app.session().login().greeted()) return app.open_dialog(question);
    app.session().ask(proto::request::ListPlayers{.limit = 2}, [=, &app](const auto& online) {
        if (online.reply && online.reply->players.size() < 2) return app.after_this_pass(go);
        app.open_dialog(question);
    });
}

}  // namespace gomoku::client
