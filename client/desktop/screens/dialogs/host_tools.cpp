// What only a server's host is shown.
#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/dialogs/form.hpp"
#include "client/desktop/screens/lobby/lists.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using proto::Sanction;

class NewPasswordDialog : public Screen {
public:
    NewPasswordDialog(std::string name, std::string password)
        : name_(std::move(name)), password_(std::move(password)) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        const Rect room = dialog_frame(app, tr("New password"), 420, 176);
        Rect area = room;
        label(ui, area.cut_top(56, 12), tr("Pass it on to {0}. It will not be shown again.", name_),
              font::body, ui.theme.quiet, Align::Left, 3);
        const Rect well = area.cut_top(52, 16);
        ui.canvas.fill(well, ui.theme.well, control_radius);
        // Not a label, since those are written to the window's description.
        const auto text = ui.canvas.lay_out(password_, {{18, 600}, well.w, 1, Align::Centre});
        ui.canvas.text(text, {well.x, well.centre().y - text->box().h / 2}, ui.theme.text);
        if (button(ui, "copy_password", area, tr("Copy it"), Look::Primary)) {
            ui.clipboard.copy(password_);
            app.toast(tr("The password is copied."));
        }
        if (dialog_close_button(ui, room)) app.close_dialog();
    }

private:
    std::string name_;
    std::string password_;
};

void reset_password(App& app, const proto::PlayerInfo& player) {
    const proto::request::ResetPassword request{player.id};
    app.session().ask(request, [=, &app](const auto& response) {
        if (!response.reply) return app.toast(refusal_text(response.error, request));
        app.open_dialog(std::make_shared<NewPasswordDialog>(player.name, response.reply->password));
    });
}

void impose(App& app, const proto::PlayerInfo& player, Sanction sanction,
            const std::function<void()>& on_change) {
    std::string success = tr("{0} is banned.", player.name);
    if (sanction == Sanction::Mute) success = tr("{0} is muted for everyone.", player.name);
    if (sanction == Sanction::Unmute) success = tr("{0} may chat again.", player.name);
    if (sanction == Sanction::Kick) success = tr("{0} is out for five minutes.", player.name);
    if (sanction == Sanction::Unban) success = tr("{0} may come back.", player.name);
    app.session().command(proto::request::Moderate{player.id, sanction},
                          toast_outcome(app, success, on_change));
}

ScreenPtr make_private_dialog() {
    return form_dialog(
        {{tr("Make the server private"),
          tr("Each player must give this password once. Those who are online now stay in."), tr("OK")},
         {{"password", tr("Password, of 8 characters or more")}, {"password.again", tr("The same again")}},
         [](App& app, const Form::Values& values, const Form::Done& done) {
             if (const std::string problem = new_password_problem(values[0], values[1]); !problem.empty())
                 return done(app, problem);
             const Completion end = end_form(app, done, tr("The server is now private."));
             take_back_on_cancel(done, app.session().account().set_server_password(values[0], end));
         }});
}

class HostDialog : public Screen {
public:
    void draw(App& app) override {
        const Rect room = dialog_frame(app, tr("Host tools"), 800, 300);
        Rect left = room.column(0, 2, 32);
        draw_announcing(app, left);
        draw_finding(app, left);
        draw_gate(app, left);
        draw_sanctions(app, room.column(1, 2, 32));
        if (dialog_close_button(app.ui, room)) app.close_dialog();
    }

private:
    static bool entry_line(Ui& ui, const std::string& id, Rect line, LineEditor& editor,
                           const std::string& placeholder, const std::string& action) {
        const Rect box = line.cut_right(96, 8);
        const bool entered = text_field(ui, id, line, editor, placeholder);
        const bool filled = !shown_text(editor.text()).empty();
        return (button(ui, id + ".go", box, action, Look::Plain, filled) || entered) && filled;
    }

    void draw_announcing(App& app, Rect& area) {
        Session& session = app.session();
        if (const int limit = session.account().welcome()->limits.chat_chars; limit > 0)
            announcement_.set_limit(std::min(limit, 2000));
        caption(app.ui, area, tr("Announce"));
        if (entry_line(app.ui, "announce", area.cut_top(38, 24), announcement_,
                       tr("A line for everyone online"), tr("Send")) &&
            session.lobby().announce(announcement_.text()))
            announcement_.set_text("");
    }

    void draw_finding(App& app, Rect& area) {
        Ui& ui = app.ui;
        caption(ui, area, tr("Find an account"));
        if (entry_line(ui, "find", area.cut_top(38, 8), name_, tr("Its name"), tr("Find"))) {
            const proto::request::Profile request{.name = shown_text(name_.text())};
            app.session().ask(request, [request, &app](const auto& response) {
                if (!response.reply) return app.toast(refusal_text(response.error, request));
                app.open_dialog(player_dialog(app, response.reply->player));
            });
        }
        Rect note = area.cut_top(52, 12);
        paragraph(ui, note,
                  tr("To mute, kick or ban someone, or to reset a password, click their name anywhere."),
                  font::small, ui.theme.quiet);
    }

    static void draw_gate(App& app, Rect& area) {
        Ui& ui = app.ui;
        const bool closed = app.session().account().welcome()->private_server;
        caption(ui, area, tr("Who can come in"));
        std::string gate = closed ? "private" : "open";
        if (!choice(ui, "gate", area, {{"open", tr("Anyone")}, {"private", tr("With a password…")}}, 2, gate))
            return;
        if (!closed) return app.open_dialog(make_private_dialog());
        app.open_dialog(confirm_dialog(
            {tr("Open the server?"), tr("Anyone who knows its address can then come in."), tr("OK")},
            [](App& same) {
                same.session().account().set_server_password(
                    std::nullopt, toast_outcome(same, tr("The server is now open.")));
            }));
    }

    void draw_sanctions(App& app, Rect area) {
        Ui& ui = app.ui;
        keep_fresh(app, sanctions_, proto::request::ListSanctions{});
        caption(ui, area, tr("Muted or banned by the host"));
        ui.canvas.fill(area, ui.theme.control.faded(0.3), control_radius);
        list_.draw(app, "sanctioned", area.inset(12, 6), sanctions_, tr("Nobody."),
                   [&](const proto::PlayerEntry& entry, Rect& row) {
                       const auto refresh = [this, alive = shared_from_this()] { sanctions_.refresh(); };
                       if (button(ui, "pardon." + entry.player.id, row.cut_right(88, 8), tr("Pardon"))) {
                           if (entry.muted) impose(app, entry.player, Sanction::Unmute, refresh);
                           if (entry.banned) impose(app, entry.player, Sanction::Unban, refresh);
                       }
                       label(ui, row.cut_right(64, 4), entry.banned ? tr("banned") : tr("muted"), font::small,
                             entry.banned ? ui.theme.danger : ui.theme.quiet, Align::Right);
                   });
    }

    LineEditor announcement_{500};
    LineEditor name_{longest_name};
    Query<proto::request::ListSanctions> sanctions_;
    PeopleList list_;
};

}  // namespace

ScreenPtr host_dialog() {
    return std::make_shared<HostDialog>();
}

void draw_host_button(App& app, Rect& bar) {
    // A hosting window keeps the place from the start, though the server takes a moment to agree.
    const bool host = app.session().account().welcome()->host;
    if ((host || app.server->venue() == Venue::Hosted) &&
        bar_button(app.ui, "host_tools", bar, tr("Host tools"), host))
        app.open_dialog(host_dialog());
}

void draw_sanction_buttons(App& app, const Rect& row, const proto::PlayerEntry& subject, bool online,
                           const std::function<void()>& on_change) {
    const proto::PlayerInfo& player = subject.player;
    auto item = [&, place = 0](const char* id, const std::string& text, bool enabled = true) mutable {
        return button(app.ui, id, row.column(place++, 5), text, Look::Plain, enabled);
    };
    const auto confirm = [&](Sanction sanction, const std::string& text, const std::string& yes) {
        app.open_dialog(confirm_dialog({tr("Put {0} out?", player.name), text, yes, Look::Danger},
                                       [=](App& same) { impose(same, player, sanction, on_change); }));
    };
    if (subject.muted ? item("host.unmute", tr("Let them chat")) : item("host.mute", tr("Mute for everyone")))
        impose(app, player, subject.muted ? Sanction::Unmute : Sanction::Mute, on_change);
    if (item("host.kick", tr("Kick…"), online && !subject.banned))
        confirm(Sanction::Kick, tr("They can come back after five minutes."), tr("Kick"));
    if (subject.banned) {
        if (item("host.unban", tr("Pardon"))) impose(app, player, Sanction::Unban, on_change);
    } else if (item("host.ban", tr("Ban…"))) {
        confirm(Sanction::Ban, tr("They stay out until you pardon them."), tr("Ban"));
    }
    if (item("host.ban_address", tr("Ban with address…"), online && !subject.banned)) {
        confirm(Sanction::BanAddress,
                tr("They stay out until you pardon them, and so does any new guest from their address, "
                   "which others may share."),
                tr("Ban"));
    }
    if (item("host.reset", tr("Reset password…"), player.account)) {
        app.open_dialog(
            confirm_dialog({tr("Reset the password of {0}?", player.name),
                            tr("They are logged out everywhere, and you get a new password to pass on."),
                            tr("Reset it"), Look::Danger},
                           [player](App& same) { reset_password(same, player); }));
    }
}

}  // namespace gomoku::client
