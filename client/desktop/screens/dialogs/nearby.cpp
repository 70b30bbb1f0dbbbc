#include "client/desktop/screens/screens.hpp"
#include "client/net/discovery.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

constexpr Millis search_time{1500};

/// The hosts that answer one query.
class NearbyDialog : public Screen {
public:
    explicit NearbyDialog(const App& app) { search(app); }

    void draw(App& app) override {
        Ui& ui = app.ui;
        Rect area = dialog_frame(app, tr("Games on this network"), 480, 300);
        const Rect whole = area;
        const bool searching = ui.now() < until_ && discovery_->asked();
        if (searching) {
            hosts_ = discovery_->poll();
            ui.redraw_in(Millis{50});
        }
        Rect foot = area.cut_bottom(40, 12);
        ui.canvas.fill(area, ui.theme.well, control_radius);
        if (hosts_.empty()) {
            label(ui, area.inset(32), searching ? tr("Searching…") : why_none(), font::body, ui.theme.quiet,
                  Align::Centre, 5);
        }
        rows(ui, "hosts", area.inset(4), static_cast<int>(hosts_.size()), 56, offset_,
             [&](int i, Rect row) { draw_host(app, i, row.inset(12, 8)); });
        const std::string again = tr("Search again");
        if (button(ui, "search", foot.cut_right(button_width(ui, again)), again, Look::Plain, !searching)) {
            search(app);
        }
        if (dialog_close_button(ui, whole)) app.close_dialog();
    }

private:
    void search(const App& app) {
        discovery_.emplace(app.host_address());
        until_ = app.ui.now() + search_time;
    }

    std::string why_none() const {
        if (!discovery_->asked()) return tr("This computer is not on a network.");
        return tr(
            "Nobody answered. Your friend must be hosting a game on the same network. Some networks "
            "block this search, so you may have to ask for the link.");
    }

    void draw_host(App& app, int index, Rect row) const {
        Ui& ui = app.ui;
        const net::FoundHost& host = hosts_[index];
        Link link{host.address, host.answer.port};
        // Anyone can answer, so a certificate that is remembered stays in force.
        if (!app.profile.keyring.certificates.contains(address_of(link)))
            link.fingerprint = host.answer.fingerprint.value_or("");
        if (button(ui, "nearby." + std::to_string(index), row.cut_right(104, 12).inset(0, 3), tr("Join"),
                   Look::Primary)) {
            app.close_dialog();
            app.join(link);
        }
        label(ui, row.cut_top(22), host.answer.name.empty() ? tr("A server") : host.answer.name, {15, 600},
              ui.theme.text);
        label(ui, row, address_of(link), font::small, ui.theme.quiet);
    }

    std::optional<net::Discovery> discovery_;
    std::vector<net::FoundHost> hosts_;
    Millis until_{0};
    double offset_ = 0;
};

}  // namespace

ScreenPtr nearby_dialog(const App& app) {
    return std::make_shared<NearbyDialog>(app);
}

}  // namespace gomoku::client
