// What a server may bring at any moment, whichever screen is showing.
#include <utility>

#include "client/desktop/screens/club.hpp"

namespace gomoku::client {

void App::await(std::function<bool(App&)> step) {
    awaited_.push_back(std::move(step));
}

void App::follow_visit() {
    Session& session = visit->session();
    if (std::exchange(halted_, visit->halted()) != visit->halted() && visit->halted()) on_halt();
    for (auto& step : std::exchange(awaited_, {})) {
        if (!step(*this)) awaited_.push_back(std::move(step));
    }
    if (const auto rooms = session.take_pairings(); !rooms.empty()) {
        visit->leave_room();
        visit->enter_room(rooms.back(), false);
        close_dialogs();
        go(table_screen());
        sound(Cue::Chat);
    }
    for (const Notice& notice : visit->take_notices()) {
        if (!std::holds_alternative<notice::Announcement>(notice)) {
            toast(notice_text(notice));
            continue;
        }
        announcement_ = {notice_text(notice), ui.now() + Millis{15'000}, ui.now() + Millis{2000}};
        toast_ = {};
        sound(Cue::Chat);
    }
    const auto& challenges = session.club().challenges;
    if (std::exchange(challenges_, challenges.size()) < challenges.size()) {
        toast(tr("{0} challenges you.", challenges.back().from.name));
        sound(Cue::Chat);
    }
}

void App::on_halt() {
    const Session& session = visit->session();
    if (session.dismissal()) {
        awaited_.clear();
        close_dialogs();
        // The seat was the account's. After a kick it is still the player's to come back to.
        if (session.dismissal() == proto::Dismissal::LoggedOut) visit->leave_room();
        go(session.room() ? table_screen() : lobby_screen());
    } else if (session.hello_refusal() == proto::ErrorCode::PrivateServer && dialogs_.empty()) {
        open_dialog(server_password_dialog());
    }
}

void ask_server(App& app, proto::RequestBody request,
                std::function<void(App&, const proto::ReplyBody&)> then) {
    app.await([ticket = app.visit->session().ask(std::move(request)), then = std::move(then)](App& same) {
        const auto reply = same.visit->session().take_reply(ticket);
        if (reply) then(same, *reply);
        return reply.has_value();
    });
}

void go_home_politely(App& app) {
    leave_politely(app, &App::go_home);
}

void leave_politely(App& app, const std::function<void(App&)>& then) {
    if (!app.visit) return then(app);
    const auto go = [then](App& same) {
        if (same.visit) same.visit->leave_room();
        then(same);
    };
    if (app.visit->venue() != Venue::Hosted) return go(app);
    const ScreenPtr question =
        confirm_dialog({tr("Stop hosting?"),
                        tr("Everyone here loses the connection. Games are kept, and their clocks stop."),
                        tr("Stop hosting")},
                       go);
    if (!app.visit->session().greeted()) return app.open_dialog(question);
    ask_server(app, proto::request::ListPlayers{.limit = 2}, [=](App& same, const proto::ReplyBody& reply) {
        const auto* online = std::get_if<proto::reply::PlayerList>(&reply);
        if (online != nullptr && online->players.size() < 2) return same.after_this_pass(go);
        same.open_dialog(question);
    });
}

void tell_server(App& app, const proto::RequestBody& request, const std::string& success,
                 const std::function<void()>& on_success) {
    ask_server(app, request, [=](App& same, const proto::ReplyBody& reply) {
        const auto* error = std::get_if<proto::reply::Error>(&reply);
        same.toast(error != nullptr ? refusal_text(error->code, request) : success);
        if (error == nullptr && on_success) on_success();
    });
}

}  // namespace gomoku::client
