#include "client/desktop/screens/table/invitation.hpp"

#include "client/desktop/screens/screens.hpp"
#include "client/desktop/ui/qr_code.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

constexpr Font advice_font{13.5};
constexpr double qr_side = 200;

std::string reach_advice(const ServerConnection& server, gomoku::net::Reach reach) {
    const int port = server.link().port;
    if (reach == gomoku::net::Reach::ThisMachine) {
        return tr(
            "This address works only on this computer, for a browser or a second window. For anyone else the "
            "server needs "
            "an address on a network.");
    }
    if (server.venue() == Venue::Remote) return tr("Once both seats are taken, the link lets others watch.");
    if (reach == gomoku::net::Reach::LocalNetwork) {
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

std::vector<std::string> advice_on(App& app, const Invitation& invitation) {
    std::vector<std::string> advice{reach_advice(*app.server, invitation.reach)};
    if (invitation.browser_warns) {
        advice.push_back(tr(
            "The server is private and made its own certificate, so a browser will show a warning first."));
    }
    // A search of the network finds only a window that hosts.
    if (const Room* room = app.client().table(); room != nullptr && app.server->venue() == Venue::Hosted) {
        advice.push_back(
            tr("On your network, a friend who has Gomoku can also press “Find games on this network”, and "
               "type the room code {0}.",
               room->code()));
    }
    return advice;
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
    constexpr double width = 496;
    double tallest = 0;
    for (const Invitation& each : app.server->invitations("")) {
        double height = 0;
        for (const std::string& text : advice_on(app, each))
            height += 8 + text_height(app.ui, text, advice_font, width);
        tallest = std::max(tallest, height);
    }
    return {width, 84 + qr_side + tallest};
}

void draw_invitation(App& app, ui::Rect area, std::size_t& address) {
    Ui& ui = app.ui;
    const Room* room = app.client().table();
    const auto invitations = app.server->invitations(room != nullptr ? room->code() : "");
    const Invitation& invitation = invitations[address % invitations.size()];
    const std::size_t cut = std::min(invitation.link.find('#'), invitation.link.size());

    const Rect well = area.cut_top(68, 12);
    ui.canvas.fill(well, ui.theme.well, control_radius);
    Rect lines = well.inset(14, 12);
    if (cut < invitation.link.size())
        label(ui, lines.cut_bottom(18), invitation.link.substr(cut), {11}, ui.theme.quiet);
    label(ui, lines, invitation.link.substr(0, cut), {cut > 52 ? 11.5 : 16, 600}, ui.theme.text);

    Rect beside = area.cut_top(qr_side, 12);
    draw_qr_code(ui.canvas, beside.cut_left(qr_side, 20), invitation.link);
    if (button(ui, "copy_link", beside.cut_top(40, 8), tr("Copy the link"), Look::Primary)) {
        ui.clipboard.copy(invitation.link);
        app.toast(tr("The link is copied."));
    }
    if (invitations.size() > 1 &&
        button(ui, "other_address", beside.cut_top(40, 8),
               tr("Another address ({0} of {1})", address % invitations.size() + 1, invitations.size()))) {
        ++address;
    }
    beside.cut_top(4);
    paragraph(ui, beside,
              tr("Any browser or phone will do, with nothing to install. Your friend opens the link, or "
                 "points a camera at this code."),
              font::body, ui.theme.text);
    for (const std::string& text : advice_on(app, invitation))
        paragraph(ui, area, text, advice_font, ui.theme.quiet);
}

ScreenPtr invitation_dialog() {
    return std::make_shared<InvitationDialog>();
}

}  // namespace gomoku::client
