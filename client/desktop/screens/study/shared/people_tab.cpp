#include "client/desktop/screens/study/shared/people_tab.hpp"

#include "client/desktop/screens/club.hpp"
#include "client/session/login/powers.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

std::string standing_at_board(const proto::Study& study, const std::string& player_id) {
    if (player_id == study.maker) return tr("Leads");
    for (const proto::Attempt& attempt : study.task ? study.task->attempts : std::vector<proto::Attempt>{}) {
        if (attempt.player.id != player_id) continue;
        return attempt.solved ? tr_count("Solved in {0} try", "Solved in {0} tries", attempt.tries)
                              : tr_count("{0} wrong try", "{0} wrong tries", attempt.tries);
    }
    return study.may_edit(player_id) ? tr("Can edit") : "";
}

void draw_person(App& app, Rect row, Room& room, const proto::PlayerInfo& person, int place) {
    Ui& ui = app.ui;
    const proto::Study& study = *room.view()->snapshot().study;
    const std::string number = std::to_string(place);
    const auto sits = [&](const auto& seat) { return seat && seat->player && seat->player->id == person.id; };
    if (app.session().account().player().id == study.maker) {
        const Rect remove = row.cut_right(32, 4);
        if (std::ranges::none_of(room.view()->snapshot().seats, sits) &&
            !app.session().account().role_of(person.id) &&
            icon_button(ui, "remove." + number, remove, Icon::Close, tr("Remove")))
            room.study().ask(proto::request::RemoveSpectator{.player = person.id});
    }
    if (app.session().account().player().id == study.maker && person.id != study.maker &&
        !study.editors.everyone) {
        const bool may = study.may_edit(person.id);
        if (button(ui, "allow." + number, row.cut_right(96, 8).inset(0, 2),
                   may ? tr("Stop edits") : tr("Let edit")))
            room.study().ask(proto::request::AllowEdits{.player = person.id, .allow = !may});
    }
    const std::string standing = standing_at_board(study, person.id);
    label(ui, row.cut_right(std::min(row.w / 2, text_width(ui, standing, font::small) + 2), 8), standing,
          font::small, ui.theme.quiet, Align::Right);
    draw_seat_name(app, "person." + number, row, proto::Seat{.player = person}, {});
}

void ask_to_clear(App& app, const std::string& line) {
    const Question question{tr("Clear this position?"),
                            tr("Everybody's comments and marks here are deleted."), tr("Delete"),
                            Look::Danger};
    app.open_dialog(confirm_dialog(question, [line, code = app.client().table()->code()](App& same) {
        Room* room = same.server ? same.client().table() : nullptr;
        if (room != nullptr && room->code() == code)
            room->study().send({{std::string(sharing::kind::clear), line}}, std::nullopt);
    }));
}

}  // namespace

std::vector<proto::PlayerInfo> PeopleTab::people(App& app, const proto::Snapshot& room) {
    if (const auto again = spectators_.keep_fresh(app.session(), {room.code}, app.ui.now()))
        app.ui.redraw_in(*again - app.ui.now());
    std::vector<proto::PlayerInfo> all;
    const auto add = [&](proto::PlayerInfo person) {
        person.name = shown_text(person.name);
        if (std::ranges::count(all, person.id, &proto::PlayerInfo::id) == 0) all.push_back(std::move(person));
    };
    for (const auto& seat : room.seats) {
        if (seat && seat->player) add(*seat->player);
    }
    if (spectators_.answer()) {
        for (const proto::PlayerEntry& entry : spectators_.answer()->players) add(entry.player);
    }
    if (room.study->task) {
        for (const proto::Attempt& attempt : room.study->task->attempts) add(attempt.player);
    }
    return all;
}

void PeopleTab::draw(App& app, Rect area, Room& room, const std::string& line) {
    Ui& ui = app.ui;
    const proto::Snapshot& state = room.view()->snapshot();
    if (bool everyone = state.study->editors.everyone;
        state.study->maker == app.session().account().player().id &&
        toggle(ui, "everyone", area.cut_top(42, 2), tr("Everyone can edit"),
               tr("Otherwise only those whom you choose"), everyone))
        room.study().ask(proto::request::AllowEdits{.allow = everyone});
    const std::vector<proto::PlayerInfo> all = people(app, state);
    const bool may_clear = may_clear_position(app.session().account(), *state.study);
    const int count = static_cast<int>(all.size());
    rows(ui, "people", area, count + (may_clear ? 1 : 0), 32, offset_, [&](int i, Rect row) {
        if (i < count) return draw_person(app, row.inset(6, 0), room, all[i], i);
        if (button(ui, "position.clear", row.inset(6, 2), tr("Clear this position…")))
            ask_to_clear(app, line);
    });
}

}  // namespace gomoku::client
