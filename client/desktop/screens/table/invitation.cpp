#include "client/desktop/screens/table/invitation.hpp"

#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/table/way_back.hpp"
#include "client/desktop/ui/qr_code.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using server::ReachProblem;

constexpr Font advice_font{13.5};
constexpr double invitation_width = 496;
constexpr double qr_side = 200;
constexpr double reach_height = 46;

std::string reach_problem_text(ReachProblem problem, int port) {
    switch (problem) {
        case ReachProblem::None:
        case ReachProblem::NoRouter:
            return tr(
                "No router answered. Turn on UPnP in your router's settings, or have it forward TCP port "
                "{0} to this computer and put its public address in the link.",
                port);
        case ReachProblem::RouterRefuses:
            return tr(
                "Your router refused to open a port. Allow that in its UPnP settings, or have it forward TCP "
                "port {0} to this computer and put its public address in the link.",
                port);
        case ReachProblem::RouterOffline:
            return tr(
                "Your router has no public address: it is offline, or behind another router. Check its "
                "connection, or let your friend host.");
        case ReachProblem::RouterBehindRouter:
            return tr(
                "Your router is behind another router, yours or your provider's. Connect this computer to "
                "the outer one if you can, or let your friend host.");
        case ReachProblem::SharedAddress:
            return tr(
                "Your provider shares one public address among its customers, so no port can be opened. Let "
                "your friend host, or meet on a server that you both can reach.");
        case ReachProblem::ListensOnLoopback:
            return tr("This window listens only on this computer. Start it without --host to let others in.");
    }
    return {};
}

/// What an invitation is shown with.
struct Situation {
    gomoku::net::Reach reach;
    bool is_servers_own = false;
    bool internet = false;
    std::optional<ReachProblem> problem;
    bool is_ipv6 = false;
};

std::string reach_advice(const ServerConnection& server, const Situation& now) {
    const int port = server.link().port;
    if (now.reach == gomoku::net::Reach::ThisMachine) {
        return tr(
            "This address works only on this computer, for a browser or a second window. For anyone else the "
            "server needs an address on a network.");
    }
    if (server.venue() == Venue::Remote) return tr("Once both seats are taken, the link lets others watch.");
    if (now.is_servers_own) {
        return tr(
            "It works from anywhere, unless this computer's firewall stops it. Your router keeps the port "
            "open until you stop hosting. On your own network, another address may work better.");
    }
    if (now.reach == gomoku::net::Reach::LocalNetwork) {
        return now.internet
                   ? tr("This address works only on your own network.")
                   : tr("It works for anyone on your own network. For a friend elsewhere, choose “The "
                        "internet”, which asks your router to open a port.");
    }
    if (now.is_ipv6) {
        return tr(
            "This IPv6 address works for a friend who has IPv6 too, if your firewall and your router let TCP "
            "port {0} in.",
            port);
    }
    return tr(
        "It works from anywhere, if your firewall and your router let TCP port {0} in. Keep this window open "
        "while you play.",
        port);
}

struct Advice {
    std::string text;
    bool is_problem = false;
};

std::vector<Advice> advice_in(App& app, const Situation& now) {
    std::vector<Advice> advice;
    if (now.problem) advice.push_back({reach_problem_text(*now.problem, app.server->link().port), true});
    advice.push_back({reach_advice(*app.server, now)});
    // A search of the network finds only a window that hosts.
    if (const Room* room = app.client().table();
        room != nullptr && app.server->venue() == Venue::Hosted && !now.internet) {
        advice.push_back(
            {tr("On your network, a friend who has Gomoku can also press “Find games on this network”, and "
                "type the room code {0}.",
                room->code())});
    }
    return advice;
}

/// The tallest advice that this server's invitation may come to have.
double advice_height(App& app) {
    using enum gomoku::net::Reach;
    using enum ReachProblem;
    std::vector<Situation> situations{{ThisMachine}, {LocalNetwork}, {Internet}};
    if (app.server->venue() == Venue::Hosted) {
        for (const ReachProblem problem : {NoRouter, RouterRefuses, RouterBehindRouter, SharedAddress})
            situations.push_back({.reach = Internet, .internet = true, .problem = problem, .is_ipv6 = true});
    }
    double tallest = 0;
    for (const Situation& situation : situations) {
        double height = 0;
        for (const Advice& advice : advice_in(app, situation))
            height += 8 + text_height(app.ui, advice.text, advice_font, invitation_width);
        tallest = std::max(tallest, height);
    }
    return tallest;
}

void draw_link(Ui& ui, Rect lines, const std::string& link) {
    const std::size_t cut = std::min(link.find('#'), link.size());
    if (cut < link.size()) label(ui, lines.cut_bottom(18), link.substr(cut), {11}, ui.theme.quiet);
    label(ui, lines, link.substr(0, cut), {cut > 52 ? 11.5 : 16, 600}, ui.theme.text);
}

class InvitationDialog : public Screen {
public:
    void draw(App& app) override {
        const Vec size = invitation_size(app);
        const Rect area = dialog_frame(app, tr("Invite someone to this room"), size.x, size.y);
        invitation_.draw(app, area);
        if (dialog_close_button(app.ui, area)) app.close_dialog();
    }

private:
    InvitationView invitation_;
};

}  // namespace

bool choose_reach(ui::Ui& ui, ui::Rect& area, bool& internet) {
    // The second half of a double click on the screen before must not open the machine to the world.
    const bool may_open = ui.has_settled("reach.internet") || internet;
    std::string reach = internet ? "internet" : "network";
    const bool changed =
        choice(ui, "reach", area,
               {{"network", tr("This network")}, {"internet", tr("The internet"), may_open}}, 2, reach);
    internet = reach == "internet";
    return changed;
}

ui::Vec invitation_size(App& app) {
    const double choice = app.server->venue() == Venue::Hosted ? reach_height : 0;
    return {invitation_width, choice + 84 + qr_side + advice_height(app)};
}

void InvitationView::draw(App& app, ui::Rect area) {
    Ui& ui = app.ui;
    const InternetHosting& hosting = app.server->internet();
    if (app.server->venue() == Venue::Hosted) {
        Rect row = area.cut_top(reach_height);
        if (bool internet = hosting.is_chosen(); choose_reach(ui, row, internet))
            app.server->open_to_internet(internet);
    }
    const Room* room = app.client().table();
    const auto invitations = app.server->invitations(room != nullptr ? room->code() : "");
    if (std::exchange(best_link_, invitations.front().link) != invitations.front().link) place_ = 0;
    place_ %= invitations.size();
    const Invitation& invitation = invitations[place_];
    // Until the router has answered, any link would be the wrong one to send.
    const bool is_ready = !hosting.is_asking();

    const Rect well = area.cut_top(68, 12);
    Rect beside = area.cut_top(qr_side, 12);
    const Rect code = beside.cut_left(qr_side, 20);
    ui.canvas.fill(well, ui.theme.well, control_radius);
    const proto::PlayerInfo* guest = absent_guest(app);
    if (button(ui, "copy_link", beside.cut_top(40, 8), tr("Copy the link"),
               guest != nullptr ? Look::Plain : Look::Primary, is_ready)) {
        ui.clipboard.copy(invitation.link);
        app.toast(tr("The link is copied."));
    }
    if (!is_ready) {
        label(ui, well.inset(14, 12), tr("Asking your router to open a port…"), {16, 600}, ui.theme.quiet);
        return ui.canvas.fill(code, ui.theme.well, control_radius);
    }
    draw_link(ui, well.inset(14, 12), invitation.link);
    draw_qr_code(ui.canvas, code, invitation.link);
    if (invitations.size() > 1 && button(ui, "other_address", beside.cut_top(40, 8),
                                         tr("Another address ({0} of {1})", place_ + 1, invitations.size())))
        ++place_;
    if (guest != nullptr) {
        draw_seat_link_button(app, "copy_seat_link", beside.cut_top(40, 8), *guest, invitation.link);
        paragraph(ui, beside, seat_link_advice(*guest), advice_font, ui.theme.text);
    } else {
        beside.cut_top(4);
        paragraph(
            ui, beside,
            invitation.browser_warns()
                ? tr("The server is private and made its own certificate, so a browser will show a warning "
                     "first.")
                : tr("Any browser or phone will do, with nothing to install. Your friend opens the link, or "
                     "points a camera at this code."),
            font::body, ui.theme.text);
    }
    const Situation now{.reach = invitation.reach,
                        .is_servers_own = invitation.is_servers_own,
                        .internet = hosting.is_chosen(),
                        .problem = hosting.problem(),
                        .is_ipv6 = invitation.link.find('[') != std::string::npos};
    for (const Advice& advice : advice_in(app, now))
        paragraph(ui, area, advice.text, advice_font, advice.is_problem ? ui.theme.danger : ui.theme.quiet);
}

ScreenPtr invitation_dialog() {
    return std::make_shared<InvitationDialog>();
}

}  // namespace gomoku::client
