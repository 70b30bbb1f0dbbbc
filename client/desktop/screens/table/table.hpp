#pragma once

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/chat_view.hpp"
#include "client/desktop/screens/club.hpp"
#include "client/desktop/screens/table/offer.hpp"
#include "client/desktop/ui/board_view.hpp"
#include "common/coach/threats.hpp"

namespace gomoku::client {

/// A room: table.cpp has the board and the bar, table_cards.cpp the players and what they can do,
/// table_tabs.cpp the chat and the moves, and table_help.cpp hints and threats. Every control has a place
/// that depends on the window's size alone.
class Table : public Screen {
public:
    void draw(App& app) override;

private:
    /// What one pass works with.
    struct Pass {
        App& app;
        ui::Ui& ui;
        Session& session;
        const RoomView& room;
        bool shared_screen;
    };

    void follow(const Pass& pass);
    void draw_bar(const Pass& pass, ui::Rect bar);
    void draw_board(const Pass& pass, const ui::Rect& box);
    void draw_lost_link(const Pass& pass, ui::Rect box);
    ui::BoardScene scene(const Pass& pass);
    void use_point(const Pass& pass, Point at);
    void toggle_proposal(const Pass& pass, Point at);
    static void leave(App& app, bool to_lobby);

    static void draw_player(const Pass& pass, ui::Rect box, int seat);
    void draw_prompt(const Pass& pass, const ui::Rect& box);
    Wording prompt_wording(const Pass& pass) const;
    void draw_choices(const Pass& pass, const ui::Rect& row);
    void draw_ways_on(const Pass& pass, const ui::Rect& row);
    static void draw_actions(const Pass& pass, const ui::Rect& row);

    void draw_tabs(const Pass& pass, const ui::Rect& box);
    void draw_moves(const Pass& pass, const ui::Rect& box);
    static bool draw_request(const Pass& pass, const ui::Rect& box);
    static bool draw_next_game(const Pass& pass, const ui::Rect& box);
    static void draw_spectators(const Pass& pass, const ui::Rect& box);
    void look_at(const Pass& pass, std::size_t count);

    static bool allows_help(const RoomView& room);
    static bool can_help_now(const Pass& pass);
    void draw_help(const Pass& pass, const ui::Rect& row);
    void add_help(const Pass& pass, ui::BoardScene& scene);
    std::string hint_text(const RoomView& room) const;

    ui::BoardView board_;
    ChatView chat_;
    std::optional<bool> chat_tab_;
    std::string chat_read_to_;
    double moves_offset_ = 0;
    proto::Rev rev_ = -1;
    std::string game_id_;
    std::optional<std::size_t> looking_at_;  ///< How many moves are shown, while stepping back.
    std::optional<std::vector<Point>> proposal_;
    std::optional<Point> to_confirm_;
    std::optional<coach::Assessment> hint_;
    Job<coach::Assessment> hinting_;
    std::optional<std::array<std::vector<coach::Threat>, 2>> threats_;  ///< By colour, once asked for.
    std::size_t address_ = 0;
    std::optional<Millis> offline_since_;
    enum class Exit : std::uint8_t { None, Home, Lobby };
    Exit leaving_ = Exit::None;
};

/// The room's link with advice on who can use it, in `area`. `address` picks among the host's addresses.
void draw_invitation(App& app, ui::Rect area, std::size_t& address);
ui::Vec invitation_size(App& app);
ScreenPtr invitation_dialog();

}  // namespace gomoku::client
