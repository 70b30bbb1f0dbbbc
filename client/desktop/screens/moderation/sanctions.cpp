#include <utility>
#include <vector>

#include "client/desktop/screens/dialogs/form.hpp"
#include "client/desktop/screens/moderation/moderation.hpp"
#include "client/session/login/powers.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using proto::Sanction;
using proto::reply::PlayerProfile;

bool is_the_host(const App& app) {
    return app.session().account().role() == proto::Role::Host;
}

void impose(App& app, const std::string& name, const proto::request::Moderate& request,
            const std::function<void()>& on_change) {
    std::string success = tr("{0} is banned.", name);
    if (request.action == Sanction::Mute) success = tr("{0} is muted for everyone.", name);
    if (request.action == Sanction::Unmute) success = tr("{0} may chat again.", name);
    if (request.action == Sanction::Kick) success = tr("{0} is out for five minutes.", name);
    if (request.action == Sanction::Unban) success = tr("{0} may come back.", name);
    app.session().command(request, toast_outcome(app, success, on_change));
}

/// Asks for a sanction's length and its reason.
class SanctionDialog : public Screen {
public:
    SanctionDialog(const App& app, PlayerProfile subject, Sanction action, std::function<void()> on_change)
        : subject_(std::move(subject)),
          action_(action),
          on_change_(std::move(on_change)),
          may_be_for_good_(may_sanction_for_good(app.session().account(), action)) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        constexpr double width = 560;
        const std::string& name = subject_.player.name;
        const bool mutes = action_ == Sanction::Mute;
        const std::string warning =
            subject_.playing_you && !mutes ? tr("You are playing {0}. That game will be void.", name) : "";
        const double height = text_height(ui, effect(), font::body, width) + (warning.empty() ? 0 : 32) +
                              (action_ == Sanction::Kick ? 132 : 200);
        Rect area = dialog_frame(app, mutes ? tr("Mute {0} for everyone?", name) : tr("Put {0} out?", name),
                                 width, height);
        paragraph(ui, area, effect(), font::body, ui.theme.quiet, 12);
        if (!warning.empty()) label(ui, area.cut_top(20, 12), warning, font::strong, ui.theme.danger);
        if (action_ != Sanction::Kick) draw_lengths(ui, area);
        caption(ui, area, tr("The reason, which they are told"));
        text_field(ui, "sanction.reason", area.cut_top(38), reason_, "");

        Rect buttons = area.cut_bottom(40);
        const std::string yes = mutes ? tr("Mute them") : action_ == Sanction::Kick ? tr("Kick") : tr("Ban");
        // The second half of a double click may land here.
        const bool agreed =
            button(ui, "dialog.yes", buttons.cut_right(std::max(104.0, button_width(ui, yes)), 8), yes,
                   Look::Danger, ui.has_settled("sanction.reason"));
        if (agreed) impose(app, name, {subject_.player.id, action_, reason_.text(), length()}, on_change_);
        if (button(ui, "dialog.no", buttons.cut_right(104), tr("Cancel")) || agreed ||
            ui.take_key(Key::Escape))
            app.close_dialog(*this);
    }

private:
    std::string effect() const {
        if (action_ == Sanction::Mute) return tr("They can still play, but not chat.");
        if (action_ == Sanction::Kick) return tr("They can come back after five minutes.");
        return action_ == Sanction::Ban ? tr("They cannot come in.")
                                        : tr("They cannot come in, nor can any new guest from their address, "
                                             "which others may share.");
    }

    void draw_lengths(Ui& ui, Rect& area) {
        std::vector<Option> lengths;
        for (const int hours : {1, 24, 7 * 24, 30 * 24})
            lengths.push_back({std::to_string(hours), length_text(std::chrono::hours(hours))});
        lengths.push_back({for_good, tr("No end"), may_be_for_good_});
        caption(ui, area, tr("For how long"));
        choice(ui, "sanction.hours", area, lengths, 5, hours_);
        area.cut_top(6);
    }

    std::optional<Millis> length() const {
        if (action_ == Sanction::Kick || hours_ == for_good) return std::nullopt;
        return std::chrono::hours(std::stoi(hours_));
    }

    static constexpr const char* for_good = "none";

    PlayerProfile subject_;
    Sanction action_;
    std::function<void()> on_change_;
    bool may_be_for_good_;
    std::string hours_ = "24";
    LineEditor reason_{proto::reason_chars};
};

void reset_password(App& app, const proto::PlayerInfo& player) {
    const proto::request::ResetPassword request{player.id};
    app.session().ask(request, [=, &app](const auto& response) {
        if (!response.reply) return app.toast(refusal_text(response.error, request));
        app.open_dialog(
            secret_dialog(tr("New password"),
                          tr("Pass it on to {0}. It works once, and will not be shown again.", player.name),
                          response.reply->password, tr("The password is copied.")));
    });
}

ScreenPtr rename_player_dialog(const proto::PlayerInfo& player) {
    return form_dialog({{tr("Rename {0}", player.name), tr("They are told their new name."), tr("Change it")},
                        {{"name", tr("The new name"), false, player.name}},
                        [id = player.id](App& app, const Form::Values& values, const Form::Done& done) {
                            take_back_on_cancel(
                                done, app.session().command(proto::request::RenamePlayer{id, values[0]},
                                                            end_form(app, done, tr("The name is changed."))));
                        }});
}

/// The powers that are used less often.
class MorePowersDialog : public Screen {
public:
    explicit MorePowersDialog(proto::PlayerInfo player) : player_(std::move(player)) {}

    void draw(App& app) override {
        const Rect room = dialog_frame(app, player_.name, 360, 184);
        Rect area = room;
        const auto item = [&](const char* id, const std::string& text, bool enabled = true) {
            return button(app.ui, id, area.cut_top(40, 8), text, Look::Plain, enabled);
        };
        const std::string& name = player_.name;
        const bool hosts_an_account = is_the_host(app) && player_.account;
        const bool is_moderator = app.session().account().role_of(player_.id).has_value();
        if (item("host.remove_lines", tr("Remove all their lines…"))) {
            confirm(app,
                    {tr("Remove all the lines by {0}?", name),
                     tr("They go from the lobby, from every room and from the server, for good."),
                     tr("Remove them"), Look::Danger},
                    proto::request::RemoveLines{player_.id}, tr("The lines are removed."));
        }
        if (item("host.rename", tr("Rename…"))) app.open_dialog(rename_player_dialog(player_));
        if (item("host.annul", tr("Annul their games…"), hosts_an_account)) {
            confirm(app,
                    {tr("Annul the games of {0}?", name),
                     tr("Each rated game that cost an opponent points is annulled, and both ratings are put "
                        "back. This cannot be undone."),
                     tr("Annul them"), Look::Danger},
                    proto::request::AnnulGames{player_.id}, tr("The games are annulled."));
        }
        if (item("host.moderator", is_moderator ? tr("Dismiss as a moderator") : tr("Make a moderator…"),
                 hosts_an_account)) {
            const proto::request::SetModerator request{player_.id, !is_moderator};
            if (is_moderator) {
                app.session().command(request, toast_outcome(app, tr("{0} is no longer a moderator.", name)));
            } else {
                confirm(app,
                        {tr("Make {0} a moderator?", name),
                         tr("They can read reports, remove lines, announce, rename, mute, kick, and ban for "
                            "up to 30 days."),
                         tr("OK")},
                        request, tr("{0} is now a moderator.", name));
            }
        }
        if (dialog_close_button(app.ui, room)) app.close_dialog(*this);
    }

private:
    template <class Request>
    static void confirm(App& app, const Question& question, const Request& request,
                        const std::string& success) {
        app.open_dialog(confirm_dialog(
            question, [=](App& same) { same.session().command(request, toast_outcome(same, success)); }));
    }

    proto::PlayerInfo player_;
};

}  // namespace

void lift_sanction(App& app, const proto::PlayerInfo& player, Sanction pardon,
                   const std::function<void()>& on_change) {
    impose(app, player.name, {player.id, pardon}, on_change);
}

void draw_sanction_buttons(App& app, const Rect& row, const PlayerProfile& subject,
                           const std::function<void()>& on_change) {
    const proto::PlayerInfo& player = subject.player;
    auto item = [&, place = 0](const char* id, const std::string& text, bool enabled = true) mutable {
        // The longer words come in the first, fourth and fifth.
        static constexpr std::array edges{0.0, 0.22, 0.345, 0.47, 0.68, 0.9, 1.0};
        const double left = row.x + (row.w + 8) * edges[place];
        const double right = row.x + (row.w + 8) * edges[++place] - 8;
        return button(app.ui, id, {left, row.y, right - left, row.h}, text, Look::Plain, enabled);
    };
    const auto ask = [&](Sanction action) {
        app.open_dialog(std::make_shared<SanctionDialog>(app, subject, action, on_change));
    };
    if (subject.muted) {
        if (item("host.unmute", tr("Let them chat"))) lift_sanction(app, player, Sanction::Unmute, on_change);
    } else if (item("host.mute", tr("Mute for everyone…"))) {
        ask(Sanction::Mute);
    }
    if (item("host.kick", tr("Kick…"), subject.online && !subject.banned)) ask(Sanction::Kick);
    if (subject.banned) {
        if (item("host.unban", tr("Pardon"))) lift_sanction(app, player, Sanction::Unban, on_change);
    } else if (item("host.ban", tr("Ban…"))) {
        ask(Sanction::Ban);
    }
    if (item("host.ban_address", tr("Ban with address…"),
             is_the_host(app) && subject.online && !subject.banned))
        ask(Sanction::BanAddress);
    if (item("host.reset", tr("Reset password…"), is_the_host(app) && player.account)) {
        app.open_dialog(
            confirm_dialog({tr("Reset the password of {0}?", player.name),
                            tr("They are logged out everywhere, and you get a new password to pass on."),
                            tr("Reset it"), Look::Danger},
                           [player](App& same) { reset_password(same, player); }));
    }
    if (item("host.more", tr("More…"))) app.open_dialog(std::make_shared<MorePowersDialog>(player));
}

}  // namespace gomoku::client
