#include "client/desktop/screens/table/invitation.hpp"

#include "client/desktop/screens/screens.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

constexpr Font advice_font{13.5};

std::string invitation_advice(const ServerConnection& server, net::Reach reach) {
    const int port = server.link().port;
    if (reach == net::Reach::ThisMachine) {
        return tr(
            "This address works only on this computer, for a second window. For anyone else the server needs "
            "an address on a network.");
    }
    if (server.venue() == Venue::Remote) {
        return tr(
            "Your friend pastes it under Join on Gomoku's first screen. Once both seats are taken, it lets "
            "others watch.");
    }
    if (reach == net::Reach::LocalNetwork) {
        return tr(
            "It works for anyone on your own network. For a friend elsewhere, have your router forward TCP "
            "port {0} to this computer, and put the router's public address in the link. Or meet on a server "
            "that you both can reach.",
            port);
    }
    return tr(
        "It works from anywhere, if your firewall and your router let TCP port {0} in. Keep this window open "
        "while you play.",
        port);
}

/// Empty unless the window hosts, since only then does a search of the network find it.
std::string nearby_advice(App& app) {
    const Room* room = app.client().table();
    if (app.server->venue() != Venue::Hosted || room == nullptr) return {};
    return tr(
        "On your network, your friend can also press “Find games on this network”, and type the room code "
        "{0}.",
        room->code());
}

class InvitationDialog : public Screen {
public:
    void draw(App& app) override {
        const Vec size = invitation_size(app);
        const Rect area = dialog_frame(app, tr("Invite someone to this room"), size.x, size.y);
        draw_invitation(app, area, address_);
        if (dialog_close_button(app.ui, area)) app.close_dialog();
    }

private:
    std::size_t address_ = 0;
};

}  // namespace

ui::Vec invitation_size(App& app) {
    constexpr double width = 440;
    double advice = 0;
    for (const Invitation& each : app.server->invitations("")) {
        advice = std::max(
            advice, text_height(app.ui, invitation_advice(*app.server, each.reach), advice_font, width));
    }
    const std::string nearby = nearby_advice(app);
    if (!nearby.empty()) advice += 8 + text_height(app.ui, nearby, advice_font, width);
    return {width, 152 + advice};
}

void draw_invitation(App& app, ui::Rect area, std::size_t& address) {
    Ui& ui = app.ui;
    const Room* room = app.client().table();
    const auto invitations = app.server->invitations(room != nullptr ? room->code() : "");
    const Invitation& invitation = invitations[address % invitations.size()];
    const std::size_t cut = std::min(invitation.link.find('#'), invitation.link.size());

    const Rect well = area.cut_top(84, 12);
    ui.canvas.fill(well, ui.theme.well, control_radius);
    Rect lines = well.inset(14, 12);
    if (cut < invitation.link.size())
        label(ui, lines.cut_bottom(36), invitation.link.substr(cut), font::small, ui.theme.quiet, Align::Left,
              2);
    label(ui, lines, invitation.link.substr(0, cut), {cut > 46 ? 11.5 : 16, 600}, ui.theme.text);

    const Rect buttons = area.cut_top(40, 16);
    const bool several = invitations.size() > 1;
    if (button(ui, "copy_link", several ? buttons.column(0, 2) : buttons, tr("Copy the link"),
               Look::Primary)) {
        ui.clipboard.copy(invitation.link);
        app.toast(tr("The link is copied."));
    }
    if (several &&
        button(ui, "other_address", buttons.column(1, 2),
               tr("Another address ({0} of {1})", address % invitations.size() + 1, invitations.size()))) {
        ++address;
    }
    paragraph(ui, area, invitation_advice(*app.server, invitation.reach), advice_font, ui.theme.quiet);
    if (const std::string nearby = nearby_advice(app); !nearby.empty())
        paragraph(ui, area, nearby, advice_font, ui.theme.quiet);
}

ScreenPtr invitation_dialog() {
    return std::make_shared<InvitationDialog>();
}

}  // namespace gomoku::client
