#pragma once

#include "client/desktop/app.hpp"

namespace gomoku::client {

/// The room's link and QR code, with advice on who can use them. A host also chooses here who can reach it.
class InvitationView {
public:
    void draw(App& app, ui::Rect area);

private:
    std::size_t place_ = 0;  ///< Among the links on offer.
    std::string best_link_;
};

/// "This network" or "The internet", cut off the top of `area`. True if `internet` changed.
bool choose_reach(ui::Ui& ui, ui::Rect& area, bool& internet);
/// It has room for whatever the router may answer, so that nothing moves then.
ui::Vec invitation_size(App& app);
ScreenPtr invitation_dialog();

}  // namespace gomoku::client
