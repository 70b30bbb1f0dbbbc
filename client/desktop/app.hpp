#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/desktop/ui/speaker.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "client/desktop/visit.hpp"
#include "client/text/tr.hpp"

namespace gomoku::client {

class App;

/// A whole screen, or a dialog over one. It draws itself and answers input in the same pass.
class Screen : public std::enable_shared_from_this<Screen> {
public:
    virtual ~Screen() = default;
    virtual void draw(App& app) = 0;
};

using ScreenPtr = std::shared_ptr<Screen>;

/// What every screen shares, and which of them is showing.
class App {
public:
    App(Profile& own_profile, ui::Clipboard& clipboard, std::string host_address, double display_scale);

    /// Every screen has this room, whatever scale is asked for.
    static constexpr ui::Vec least_area{960, 640};

    void resize(int width, int height);
    /// The player's setting, or else the display's own.
    double wanted_scale() const;
    /// Whether someone else is waiting for this player.
    bool is_awaited() const;
    /// Whether the player is seated at a game in progress.
    bool is_playing() const;
    /// Whether the player has a game against a person here, at this table or another.
    bool must_go_without_engine() const { return visit && visit->shared() && visit->live_game(); }
    /// Serves the network. True if the screen may have changed.
    bool pump(Millis now);
    void pass(const ui::Input& input, Millis now);

    const ScreenPtr& screen() const { return screen_; }
    void go(ScreenPtr screen);
    /// Also ends the visit, and so any hosting.
    void go_home();
    /// For screens that stand in front of a table, where a rematch may begin.
    void return_to_a_game_in_play();
    void open_dialog(ScreenPtr dialog);
    void close_dialog();
    void close_dialog(const Screen& dialog);
    void close_dialogs() { dialogs_.clear(); }
    /// Runs `step` before each pass until it returns true, or the visit ends.
    void await(std::function<bool(App&)> step);
    /// For what may end the visit, which the rest of a pass still uses.
    void after_this_pass(std::function<void(App&)> step) { postponed_ = std::move(step); }
    /// A sentence that shows for a few seconds.
    void toast(std::string text);
    void sound(Cue cue);

    /// Says why, and returns false, if the window's own server cannot start. With a game to
    /// continue, the window is that game's player while the visit lasts.
    bool start_visit(Destination destination, const std::optional<UnfinishedGame>& game = {});
    /// Goes to the link's room, or else to its server's lobby.
    void join(const Link& link);
    std::string player_name() const;
    const std::string& host_address() const { return host_address_; }

    Profile& profile;
    ui::Ui ui;
    std::unique_ptr<Visit> visit;

private:
    struct Toast {
        std::string text;
        Millis until{0};
        Millis gives_way{0};  ///< From then on the pointer brushes it aside, since it may cover a control.
    };

    void end_visit();
    void follow_visit();
    void on_halt();
    bool draw_toast(Toast& toast, ui::Rgba face, ui::Rgba ink);
    void apply_preferences();
    bool take_backdrop();
    void take_keys();
    bool is_stray_typing(const ui::Input& input, Millis now);

    std::string host_address_;
    double display_scale_;
    ui::PixelBox size_;
    std::optional<Preferences> applied_;
    Job<ui::Picture> reading_backdrop_;
    CueWatcher cues_;
    ui::Speaker speaker_;
    ScreenPtr screen_;
    std::vector<ScreenPtr> dialogs_;
    bool going_home_ = false;
    std::function<void(App&)> postponed_;
    Toast toast_;
    Toast announcement_;  ///< It outlasts a change of screen.
    std::vector<std::function<bool(App&)>> awaited_;
    bool halted_ = false;
    std::size_t challenges_ = 0;
    std::optional<Millis> typed_at_;  ///< The last key of some typing, until a click or another kind of key.
    bool typing_has_lost_its_field_ = false;
};

}  // namespace gomoku::client
