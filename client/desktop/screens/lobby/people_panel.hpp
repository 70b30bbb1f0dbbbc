#pragma once

#include <string>

#include "client/desktop/screens/lobby/lists.hpp"

namespace gomoku::client {

/// Who is online, or else those whom the player follows, with their ratings under one rule set.
class PeoplePanel {
public:
    void draw(App& app, const ui::Rect& box, const std::string& rules);

private:
    void draw_online(App& app, const ui::Rect& area, ui::Rect& bar);
    void draw_followed(App& app, const ui::Rect& area);

    bool shows_followed_ = false;
    std::string rules_;
    Query<proto::request::ListPlayers> online_;
    PeopleList online_list_;
    Pager pager_;
    Query<proto::request::ListFollowed> followed_;
    PeopleList followed_list_;
};

}  // namespace gomoku::client
