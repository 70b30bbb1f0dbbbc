#include "client/desktop/screens/lobby/people_panel.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {

using namespace ui;

namespace {

void draw_presence(Ui& ui, Rect& row, bool online, bool playing) {
    ui.canvas.disc(row.cut_left(8, 10).centre(), 4,
                   !online   ? ui.theme.quiet.faded(0.4)
                   : playing ? ui.theme.accent
                             : ui.theme.good);
    if (!online || playing) {
        label(ui, row.cut_right(64, 4), online ? tr("playing") : tr("Offline"), font::small, ui.theme.quiet,
              Align::Right);
    }
}

}  // namespace

void PeoplePanel::draw(App& app, const Rect& box, const std::string& rules) {
    Ui& ui = app.ui;
    if (std::exchange(rules_, rules) != rules) {
        online_.refresh();
        followed_.refresh();
    }
    panel(ui, box);
    Rect area = box.inset(12, 6);
    Rect bar = area.cut_top(30, 2);
    if (tab(ui, "tab.online", bar, tr("Online"), !shows_followed_)) shows_followed_ = false;
    if (tab(ui, "tab.followed", bar, tr("Following"), shows_followed_)) shows_followed_ = true;
    shows_followed_ ? draw_followed(app, area) : draw_online(app, area, bar);
    label(ui, bar.inset(4, 0), tr("{0} ratings", rules_wording(rules).name), font::small,
          ui.theme.quiet.faded(0.8), Align::Right);
}

void PeoplePanel::draw_online(App& app, const Rect& area, Rect& bar) {
    constexpr int online_a_page = 100;
    const auto& page = online_.answer();
    if (pager_.draw(app.ui, "online", bar, page ? page->next : std::nullopt)) online_.reset();
    keep_fresh(app, online_, proto::request::ListPlayers{rules_, pager_.after(), online_a_page});
    auto people = page.value_or(proto::reply::PlayerList{}).players;
    std::ranges::stable_sort(people, {}, [](const auto& entry) { return entry.player.name; });
    online_list_.draw(app, "online", area, people, blank_text(online_, tr("Nobody.")),
                      [&](const auto& entry, Rect& row) { draw_presence(app.ui, row, true, entry.playing); });
}

void PeoplePanel::draw_followed(App& app, const Rect& area) {
    keep_fresh(app, followed_, proto::request::ListFollowed{rules_});
    followed_list_.draw(
        app, "followed", area, followed_, tr("To follow someone, click their name."),
        [&](const auto& entry, Rect& row) { draw_presence(app.ui, row, entry.online, entry.playing); });
}

}  // namespace gomoku::client
