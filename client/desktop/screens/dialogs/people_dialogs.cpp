// Two lists of people: those whom the player ignores, and those who watch a room.
#include "client/desktop/screens/lobby/lists.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

class IgnoredDialog : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        Session& session = app.session();
        const Rect room = dialog_frame(app, tr("Muted and blocked"), 440, 280);
        std::vector<proto::PlayerEntry> people;
        for (const proto::Ignored& entry : session.account().welcome()->ignored)
            people.push_back({entry.player});
        list_.draw(app, "ignored", room, people, tr("Nobody. To mute or block someone, click their name."),
                   [&](const proto::PlayerEntry& entry, Rect& row) {
                       const bool blocked =
                           session.account().ignores(entry.player.id) == proto::IgnoreLevel::Block;
                       if (button(ui, "pardon." + entry.player.id, row.cut_right(96, 8), tr("Pardon")))
                           session.account().ignore(entry.player, proto::IgnoreLevel::None);
                       label(ui, row.cut_right(72, 4), blocked ? tr("blocked") : tr("muted"), font::small,
                             ui.theme.quiet, Align::Right);
                   });
        if (dialog_close_button(ui, room)) app.close_dialog();
    }

private:
    PeopleList list_;
};

class SpectatorsDialog : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        Session& session = app.session();
        if (app.client().view() == nullptr) return app.close_dialog();
        const proto::Snapshot& table = app.client().view()->snapshot();
        const std::string& me = session.account().player().id;
        keep_fresh(app, watchers_, proto::request::ListSpectators{table.code});
        const Rect room = dialog_frame(app, tr("Spectators"), 440, 280);
        list_.draw(app, "spectator", room, watchers_, tr("Nobody."),
                   [&](const proto::PlayerEntry& entry, Rect& row) {
                       if (may_remove_spectator(*app.client().view(), me, entry.player.id) &&
                           button(ui, "remove." + entry.player.id, row.cut_right(96, 8), tr("Remove"))) {
                           session.command(
                               proto::request::RemoveSpectator{table.code, entry.player.id},
                               toast_outcome(app, tr("{0} is removed from the room.", entry.player.name)));
                       }
                   });
        if (dialog_close_button(ui, room)) app.close_dialog();
    }

private:
    Query<proto::request::ListSpectators> watchers_;
    PeopleList list_;
};

}  // namespace

ScreenPtr ignored_dialog() {
    return std::make_shared<IgnoredDialog>();
}

ScreenPtr spectators_dialog() {
    return std::make_shared<SpectatorsDialog>();
}

}  // namespace gomoku::client
