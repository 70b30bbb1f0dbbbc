#include <utility>

#include "client/desktop/screens/table/table.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;

namespace {

constexpr double challenge_height = 98;
constexpr double move_row_height = 28;

/// Returns the row for its buttons.
Rect request_card(Ui& ui, const Rect& box, const std::string& text, Rgba colour) {
    ui.canvas.fill(box, ui.theme.panel.towards(colour, 0.05), control_radius);
    ui.canvas.outline(box, colour, control_radius, 1);
    Rect area = box.inset(10, 8);
    const Rect row = area.cut_bottom(32, 4);
    label(ui, area, text, {13.5, 600}, ui.theme.text);
    return row;
}

std::string offer_text(proto::OfferKind what, const std::string& name) {
    if (what == proto::OfferKind::Takeback) return tr("{0} asks to take back a move.", name);
    return what == proto::OfferKind::Draw ? tr("{0} offers a draw.", name) : tr("{0} wants a rematch.", name);
}

}  // namespace

void Table::draw_tabs(const Pass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    const proto::Snapshot& room = pass.room.snapshot();
    if (!chat_tab_) chat_tab_ = !room.settings.bot && !pass.shared_screen;
    const std::string latest = room.chat.empty() ? "" : room.chat.back().id;
    if (*chat_tab_) chat_read_to_ = latest;

    panel(ui, box);
    Rect area = box.inset(12);
    area.y -= 6;
    area.h += 6;
    Rect bar = area.cut_top(34, 8);
    if (tab(ui, "tab.chat", bar, tr("Chat"), *chat_tab_, chat_read_to_ != latest)) chat_tab_ = true;
    if (tab(ui, "tab.moves", bar, tr("Moves"), !*chat_tab_)) chat_tab_ = false;
    const Rect steps = bar.cut_right(112, 2);
    if (room.spectators > 0) draw_spectators(pass, bar);
    if (draw_request(pass, Rect(area).cut_top(request_height))) {
        // The chat stands on its bottom edge, so it alone can give way without moving.
        area.cut_top(request_height, 4);
        chat_tab_ = true;
    } else if (!pass.session.club().challenges.empty()) {
        const Rect card = area.cut_top(challenge_height, 4);
        const Rect row = request_card(ui, card, "", ui.theme.accent);
        draw_challenge(pass.app, card.inset(10, 9).cut_top(42), row);
        chat_tab_ = true;
    }
    *chat_tab_ ? chat_.draw(pass.app, area) : draw_moves(pass, area);

    const std::size_t total = pass.room.moves().size();
    const std::size_t shown = looking_at_.value_or(total);
    if (const auto stride = step_buttons(ui, steps, shown > 0, shown < total)) {
        look_at(pass, stride == Stride::First     ? 0
                      : stride == Stride::Back    ? shown - 1
                      : stride == Stride::Forward ? shown + 1
                                                  : total);
        const std::size_t row = (std::max<std::size_t>(looking_at_.value_or(total), 1) - 1) / 2;
        const double top = static_cast<double>(row) * move_row_height;
        scroll_to(area, top, top + move_row_height, moves_offset_);
    }
}

void Table::draw_spectators(const Pass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    const std::string text = tr_count("{0} watching", "{0} watching", pass.room.snapshot().spectators);
    const Rect link = box.centred(std::min(box.w, text_width(ui, text, font::small) + 16), 28);
    const Touch touch = ui.touch("spectators", link, text);
    control_face(ui, touch, link, ui.theme.control.faded(0));
    label(ui, link, text, font::small, ui.theme.accent, Align::Centre);
    if (touch.clicked) pass.app.open_dialog(spectators_dialog());
}

void Table::look_at(const Pass& pass, std::size_t count) {
    looking_at_ = count < pass.room.moves().size() ? std::optional(count) : std::nullopt;
}

void Table::draw_moves(const Pass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    const std::vector<Move>& moves = pass.room.moves();
    if (moves.empty())
        label(ui, box, tr("No moves yet."), font::small, ui.theme.quiet.faded(0.7), Align::Centre);
    const int count = static_cast<int>(moves.size());
    rows(ui, "moves", box, (count + 1) / 2, move_row_height, moves_offset_, [&](int row, Rect line) {
        for (int i = 2 * row; i < std::min(count, 2 * row + 2); ++i) {
            const Rect cell = line.column(i % 2, 2, 4).inset(0, 1);
            const std::string text = move_text(moves[i]);
            const Touch touch = ui.touch("move." + std::to_string(i + 1), cell, text, true, Role::Surface);
            const bool current = std::cmp_equal(i + 1, looking_at_.value_or(moves.size()));
            control_face(
                ui, touch, cell,
                current ? ui.theme.accent.faded(0.22) : ui.theme.control.faded(row % 2 == 0 ? 0.35 : 0), 6);
            draw_move_in_list(ui, cell, i + 1, pass.room.colour_of_move(i), moves[i],
                              pass.room.board().size());
            if (touch.clicked) look_at(pass, i + 1);
        }
    });
}

/// What the opponent's absence or offer asks of this player, if anything.
bool Table::draw_request(const Pass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    if (!pass.room.seat() || pass.shared_screen) return false;
    const int opponent = 1 - *pass.room.seat();
    const auto& sitter = pass.room.snapshot().seats[opponent];
    if (!sitter) return draw_next_game(pass, box);
    if (sitter->bot) return false;
    const std::string name = seat_name(sitter);
    if (const auto left = pass.room.claim_in(opponent, ui.now()); left && pass.session.online()) {
        const Rect row = request_card(ui, box, tr("{0} is away.", name), ui.theme.danger);
        if (*left > 0ms) {
            label(ui, row, tr("You can claim the win in {0} s.", (*left + 999ms) / 1s), {13.5},
                  ui.theme.text);
            ui.redraw_in(*left % 1s + 1ms);
        } else if (button(ui, "claim", row, tr("Claim the win"), Look::Primary, ui.has_settled("claim"))) {
            pass.session.claim();
        }
        return true;
    }
    return draw_offer(pass.app, box);
}

/// The free seat opposite an opponent who has left this table for a new one.
bool Table::draw_next_game(const Pass& pass, const Rect& box) {
    const auto& left = pass.room.departed(1 - *pass.room.seat());
    if (!left || !pass.session.lobby() || !pass.session.online()) return false;
    for (const proto::RoomEntry& entry : *pass.session.lobby()) {
        const auto& [first, second] = entry.seats;
        const auto& waiting = first ? first : second;
        if ((first && second) || !waiting || !waiting->player || waiting->player->id != left->player->id)
            continue;
        Rect row = request_card(pass.ui, box, tr("{0} has opened a new game.", seat_name(waiting)),
                                pass.ui.theme.accent);
        if (button(pass.ui, "next_game", row.cut_right(104, 8), tr("Join"), Look::Primary,
                   pass.ui.has_settled("next_game"))) {
            pass.app.after_this_pass([code = entry.code](App& app) {
                app.visit->leave_room();
                app.visit->enter_room(code, false);
                app.go(table_screen());
            });
        }
        label(pass.ui, row, settings_summary(entry.settings), font::small, pass.ui.theme.quiet, Align::Left,
              2);
        return true;
    }
    return false;
}

bool draw_offer(App& app, const Rect& box) {
    if (!app.visit || !app.visit->shared()) return false;
    Ui& ui = app.ui;
    Session& session = app.visit->session();
    if (!session.room() || !session.room()->seat()) return false;
    const proto::Snapshot& room = session.room()->snapshot();
    for (const proto::OpenOffer& offer : room.offers) {
        if (offer.seat == session.room()->seat() || offer.what == proto::OfferKind::Unknown) continue;
        const std::string name = seat_name(room.seats[offer.seat]);
        const Rect row = request_card(ui, box, offer_text(offer.what, name), ui.theme.accent);
        const std::string what(proto::wire_name(offer.what));
        if (button(ui, "accept." + what, row.column(0, 2), tr("Accept"), Look::Primary,
                   ui.has_settled("accept." + what)))
            session.answer(offer.what, true);
        if (button(ui, "decline." + what, row.column(1, 2), tr("Decline"))) session.answer(offer.what, false);
        return true;
    }
    return false;
}

}  // namespace gomoku::client
