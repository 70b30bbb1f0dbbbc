#pragma once

#include "client/desktop/screens/chat_view.hpp"
#include "client/desktop/screens/table/table_pass.hpp"

namespace gomoku::client {

/// The chat or the moves, under any request that awaits the player's answer.
class TabPanel {
public:
    void draw(const TablePass& pass, const ui::Rect& box);
    void show_chat() { chat_tab_ = true; }
    void scroll_to_last_move() { moves_offset_ = 1e9; }

private:
    void draw_moves(const TablePass& pass, const ui::Rect& box);

    ChatView chat_;
    std::optional<bool> chat_tab_;
    std::string chat_read_to_;
    double moves_offset_ = 0;
};

}  // namespace gomoku::client
