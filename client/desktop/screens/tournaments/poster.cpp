#include "client/desktop/screens/tournaments/poster.hpp"

#include "client/desktop/ui/qr_code.hpp"

namespace gomoku::client {

using namespace ui;

namespace {

/// A browser has no use for the fingerprint. Without it the code is coarser, and can be read from further
/// away.
std::string link_for_browsers(const Invitation& invitation) {
    return invitation.link.substr(0, invitation.link.find('#'));
}

}  // namespace

void Poster::draw(const TournamentPass& pass, Rect box) {
    Ui& ui = pass.ui;
    const auto invitations = pass.app.server->tournament_invitations(pass.tournament.code);
    address_ %= invitations.size();
    const Invitation& invitation = invitations[address_];
    Rect foot = box.cut_bottom(32);
    if (invitations.size() > 1 &&
        button(ui, "other_address", foot.cut_right(224, 8),
               tr("Another address ({0} of {1})", address_ + 1, invitations.size())))
        ++address_;
    const bool is_local = invitation.reach == gomoku::net::Reach::ThisMachine;
    label(ui, foot,
          is_local ? tr("This address works only on this computer, for a browser or a second window. For "
                        "anyone else the server needs an address on a network.")
          : invitation.browser_warns() ? tr("The server is private and made its own certificate, so a "
                                            "browser will show a warning first.")
                                       : tr("Point a camera at the code, or type the link into any browser."),
          {is_local ? 12.5 : 16}, ui.theme.quiet, Align::Centre, 2);
    const std::string link = link_for_browsers(invitation);
    label(ui, box.cut_bottom(48, 8), link, {link.size() > 44 ? 20.0 : 30.0, 700}, ui.theme.text,
          Align::Centre);
    const double side = std::min(box.w, box.h);
    draw_qr_code(ui.canvas, box.centred(side, side), link);
    ui.describe({"qr", link, box.centred(side, side)});
}

bool draw_link_card(const TournamentPass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    const Invitation invitation = pass.app.server->tournament_invitations(pass.tournament.code).front();
    panel(ui, box);
    Rect area = box.inset(16, 12);
    const Rect buttons = area.cut_bottom(32, 4);
    if (button(ui, "copy_link", buttons.column(0, 2), tr("Copy the link"))) {
        ui.clipboard.copy(invitation.link);
        pass.app.toast(tr("The link is copied."));
    }
    label(ui, area.cut_bottom(24, 4), link_for_browsers(invitation), {13, 600}, ui.theme.text, Align::Centre);
    const double side = std::min(area.w, area.h - 4);
    draw_qr_code(ui.canvas, area.centred(side, side), link_for_browsers(invitation));
    return button(ui, "tournament.poster", buttons.column(1, 2), tr("Show it large"));
}

}  // namespace gomoku::client
