#include "client/desktop/screens/table/way_back.hpp"

#include <algorithm>

#include "client/desktop/screens/table/invitation.hpp"

namespace gomoku::client {

using namespace ui;

const proto::PlayerInfo* absent_guest(App& app) {
    const RoomView* view = app.client().view();
    if (app.server->venue() != Venue::Hosted || view == nullptr || !view->seat()) return nullptr;
    const auto& opponent = view->snapshot().seats[1 - *view->seat()];
    const bool is_one = opponent && opponent->player && !opponent->player->account && !opponent->connected;
    return is_one ? &*opponent->player : nullptr;
}

void draw_seat_link_button(App& app, const std::string& id, const Rect& box, const proto::PlayerInfo& guest,
                           const std::string& room_link) {
    if (!button(app.ui, id, box, tr("Copy the link for {0}", guest.name), Look::Primary,
                !app.server->internet().is_asking()))
        return;
    const proto::request::InviteBack request{app.client().table()->code()};
    app.session().ask(request, [&app, request, room_link](const auto& response) {
        if (!response.reply) return app.toast(refusal_text(response.error, request));
        app.ui.clipboard.copy(with_seat_token(room_link, response.reply->token));
        app.toast(tr("The link is copied."));
    });
}

std::string seat_link_advice(const proto::PlayerInfo& guest) {
    return tr("It gives {0} their seat back, so send it to nobody else.", guest.name);
}

bool draw_new_address_notice(const TablePass& pass, Rect& area) {
    App& app = pass.app;
    Ui& ui = pass.ui;
    if (!app.server->has_new_address() || offer_to_answer(pass.view)) return false;
    const auto is_here = [](const auto& seat) { return seat && seat->connected; };
    if (std::ranges::all_of(pass.view.snapshot().seats, is_here)) return false;
    const proto::PlayerInfo* guest = absent_guest(app);
    const std::string text = tr("Your address has changed, so your friend needs a new link.") +
                             (guest != nullptr ? " " + seat_link_advice(*guest) : "");
    constexpr Font font{13};
    const Rect card = area.cut_top(text_height(ui, text, font, area.w - 20) + 54, 4);
    ui.canvas.fill(card, ui.theme.panel.towards(ui.theme.danger, 0.05), control_radius);
    ui.canvas.outline(card, ui.theme.danger, control_radius, 1);
    Rect words = card.inset(10, 8);
    Rect row = words.cut_bottom(32, 4);
    paragraph(ui, words, text, font, ui.theme.text);
    if (button(ui, "new_address.close", row.cut_right(button_width(ui, tr("Close")), 8), tr("Close")))
        app.server->set_new_address(false);
    if (guest != nullptr) {
        draw_seat_link_button(app, "new_address.copy", row, *guest,
                              app.server->invitations(pass.room.code()).front().link);
    } else if (button(ui, "new_address.invite", row, tr("Invite…"), Look::Primary)) {
        app.open_dialog(invitation_dialog());
    }
    return true;
}

}  // namespace gomoku::client
