// Who the player is on a server: getting in, and looking after an account.
#include <utility>

#include "client/desktop/screens/dialogs/form.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

std::string name_here(const App& app) {
    const auto& welcome = app.visit->session().welcome();
    return welcome ? welcome->player.name : app.player_name();
}

/// Greets the server again, and ends the form with a problem if it still refuses for that reason.
void knock_again(App& app, const Form::Done& done, proto::ErrorCode reason, const std::string& problem) {
    app.visit->reconnect();
    app.await([=](App& same) {
        Visit& visit = *same.visit;
        if (!visit.halted() && !visit.session().online() && !visit.trouble()) return false;
        done(same, visit.halted() && visit.session().hello_refusal() == reason ? problem : "");
        return true;
    });
}

void cancel_log_in(App& app) {
    app.visit->session().cancel_log_in();
}

void send_log_in(App& app, const Form::Values& values, const Form::Done& done) {
    const Session& guest = app.visit->session();
    if (guest.greeted() && !guest.welcome()->player.account && app.visit->live_game()) {
        return done(app,
                    tr("You would lose your seat in a guest's game. Finish it first, or register instead."));
    }
    app.visit->session().log_in(values[0], values[1]);
    if (app.visit->halted()) app.visit->reconnect();
    app.await([done, gated = false](App& same) mutable {
        const Session& session = same.visit->session();
        if (session.login_cancelled()) return true;
        // A private server asks for its own password first, and the log-in goes on after that.
        if (session.logging_in() && same.visit->halted() && !std::exchange(gated, true)) {
            done(same, "");
            same.open_dialog(server_password_dialog());
        }
        if (session.logging_in()) return false;
        if (const auto code = session.login_refusal()) {
            done(same, error_text(*code));
        } else {
            same.close_dialogs();
            same.toast(tr("You are logged in as {0}.", session.welcome()->player.name));
        }
        return true;
    });
}

void send_registration(App& app, const Form::Values& values, const Form::Done& done) {
    if (const std::string problem = new_password_problem(values[1], values[2]); !problem.empty())
        return done(app, problem);
    const auto enrol = [done, password = values[1]](App& same) {
        send_form(same, proto::request::Register{password}, done, tr("Your account is ready."));
    };
    if (values[0] == name_here(app)) return enrol(app);
    // The guest's name becomes the account's, so a refused name must stop it.
    const proto::request::Rename rename{values[0]};
    ask_for_form(app, rename, done, [=](App& same, const proto::ReplyBody& reply) {
        const auto* error = std::get_if<proto::reply::Error>(&reply);
        if (error != nullptr) return done(same, refusal_text(error->code, rename));
        if (done.is_open()) enrol(same);
    });
}

ScreenPtr change_password_dialog() {
    return form_dialog(
        {{tr("Change your password"), tr("Your other windows will be logged out."), tr("Change it")},
         {{"password", tr("Present password")},
          {"password.new", tr("New password")},
          {"password.again", tr("The same again")}},
         [](App& app, const Form::Values& values, const Form::Done& done) {
             if (const std::string problem = new_password_problem(values[1], values[2]); !problem.empty())
                 return done(app, problem);
             send_form(app, proto::request::ChangePassword{values[0], values[1]}, done,
                       tr("Your password is changed."));
         }});
}

ScreenPtr delete_account_dialog() {
    return form_dialog({{tr("Delete your account?"),
                         tr("Your games in progress are resigned. Your name, ratings and history are erased "
                            "from this server, and cannot be brought back."),
                         tr("Delete it for good"), Look::Danger},
                        {{"password", tr("Password")}},
                        [](App& app, const Form::Values& values, const Form::Done& done) {
                            send_form(app, proto::request::DeleteAccount{values[0]}, done, "");
                        }});
}

ScreenPtr host_key_dialog() {
    return form_dialog({{tr("I am the host"),
                         tr("Paste the key from the file host.key, in the server's data folder."), tr("OK")},
                        {{"password", tr("The host's key")}},
                        [](App& app, const Form::Values& values, const Form::Done& done) {
                            send_form(app, proto::request::BecomeHost{shown_text(values[0])}, done,
                                      tr("You are now a host of this server."));
                        }});
}

class AccountDialog : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        const proto::reply::Welcome& welcome = *app.visit->session().welcome();
        const bool member = welcome.player.account;
        const Rect room = dialog_frame(app, tr("Account"), 440, member ? 216 : 168);
        Rect area = room;
        draw_name(app, "", area.cut_top(28), welcome.player, {.font = font::heading});
        label(ui, area.cut_top(20, 24), address_of(app.visit->link()), font::small, ui.theme.quiet);
        auto item = [&, place = 0](const char* id, const std::string& text, bool enabled = true) mutable {
            const int row = place / 2;
            const Rect box = Rect{area.x, area.y + 48 * row, area.w, 40}.column(place++ % 2, 2);
            return button(ui, id, box, text, Look::Plain, enabled);
        };
        if (member) {
            if (item("log_out", tr("Log out"))) tell_server(app, proto::request::LogOut{}, "");
            if (item("log_out.everywhere", tr("Log out everywhere")))
                tell_server(app, proto::request::LogOut{true}, "");
            if (item("change_password", tr("Change password…"))) app.open_dialog(change_password_dialog());
            if (item("delete_account", tr("Delete the account…"))) app.open_dialog(delete_account_dialog());
        } else {
            if (item("account.log_in", tr("Log in…"))) app.open_dialog(log_in_dialog(app));
            if (item("account.register", tr("Register…"))) app.open_dialog(register_dialog(app));
        }
        if (item("ignored", tr("Muted and blocked…"))) app.open_dialog(ignored_dialog());
        if (item("become_host", tr("I am the host…"), !welcome.host)) app.open_dialog(host_key_dialog());
        if (dialog_close_button(ui, room)) app.close_dialog();
    }
};

}  // namespace

ScreenPtr account_dialog() {
    return std::make_shared<AccountDialog>();
}

ScreenPtr register_dialog(const App& app) {
    return form_dialog({{tr("Register"),
                         tr("An account reserves your name, keeps the games that you have played here, and "
                            "lets you play rated games from any computer."),
                         tr("Register")},
                        {{"name", tr("Your name"), false, name_here(app)},
                         {"password", tr("Password, of 8 characters or more")},
                         {"password.again", tr("The same again")}},
                        send_registration});
}

ScreenPtr log_in_dialog(const App& app) {
    return form_dialog(
        {{tr("Log in"), tr("If you have forgotten your password, the host can reset it."), tr("Log in")},
         {{"name", tr("Your name"), false, name_here(app)}, {"password", tr("Password")}},
         send_log_in,
         cancel_log_in});
}

ScreenPtr guest_name_dialog(const App& app) {
    return form_dialog({{tr("Play as a guest"), tr("Pick a name that no account has here."), tr("Join")},
                        {{"name", tr("Your name"), false, app.player_name()}},
                        [](App& same, const Form::Values& values, const Form::Done& done) {
                            same.profile.set_name(values[0]);
                            same.visit->session().use_name(same.player_name());
                            knock_again(same, done, proto::ErrorCode::NameTaken,
                                        error_text(proto::ErrorCode::NameTaken));
                        }});
}

ScreenPtr server_password_dialog() {
    return form_dialog(
        {{tr("This server is private"), error_text(proto::ErrorCode::PrivateServer), tr("Join")},
         {{"password", tr("The server's password")}},
         [](App& app, const Form::Values& values, const Form::Done& done) {
             app.visit->session().use_server_password(values[0]);
             knock_again(app, done, proto::ErrorCode::PrivateServer, tr("That password is wrong."));
         },
         cancel_log_in});
}

}  // namespace gomoku::client
