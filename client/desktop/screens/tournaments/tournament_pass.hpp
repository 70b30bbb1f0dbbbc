#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/desktop/screens/club.hpp"
#include "client/desktop/screens/tournaments/wording.hpp"

/// What the screens of one tournament share.
namespace gomoku::client {

/// Sends requests about a tournament, and has it fetched again at once. It may outlive its screen.
class TournamentCommands {
public:
    explicit TournamentCommands(std::weak_ptr<Query<proto::request::GetTournament>> query)
        : query_(std::move(query)) {}

    template <class Request>
    void send(App& app, const Request& request, std::function<void(App&)> on_success = {}) const {
        app.session().command(request,
                              [&app, weak = query_, on_success = std::move(on_success)](const auto& refusal) {
                                  if (const auto query = weak.lock()) query->refresh();
                                  if (refusal) return app.toast(tournament_refusal_text(*refusal));
                                  if (on_success) on_success(app);
                              });
    }
    template <class Request>
    void ask_and_send(App& app, Question question, Request request) const {
        app.open_dialog(confirm_dialog(
            std::move(question),
            [commands = *this, request = std::move(request)](App& same) { commands.send(same, request); }));
    }
    /// The latest that has been paired, which may change while a dialog is open.
    int round() const;

private:
    std::weak_ptr<Query<proto::request::GetTournament>> query_;
};

struct TournamentPass {
    App& app;
    ui::Ui& ui;
    const proto::Tournament& tournament;
    Millis age;  ///< Of the server's answer.
    TournamentCommands commands;
    proto::request::GetTournament& wanted;  ///< Whatever shows standings says here which it needs.

    bool is_organiser() const;
    bool is_arena() const { return tournament.plan.format == proto::TournamentFormat::Arena; }
};

/// Keeps a tournament up to date while a screen shows it.
class LiveTournament {
public:
    explicit LiveTournament(std::string code) : wanted_{.tournament = std::move(code), .limit = 10} {}

    /// Calls `draw`, or else covers the screen with why there is nothing to show.
    void show(App& app, const std::function<void(const TournamentPass&)>& draw);

private:
    proto::request::GetTournament wanted_;
    std::shared_ptr<Query<proto::request::GetTournament>> query_ =
        std::make_shared<Query<proto::request::GetTournament>>();
};

/// Which page is showing, of a list whose length is known.
class NumberedPager {
public:
    /// The range and two arrows, cut off the right of `bar`. Returns the page's first index.
    int draw(ui::Ui& ui, const std::string& id, ui::Rect& bar, int total, int per_page);

private:
    int page_ = 0;
};

/// How many rows a page has. It is never more than a server sends at once.
int rows_fitting(double height, double row_height);
/// The server's AI is tagged as an engine, and not as a guest too.
void draw_entrant(App& app, const ui::Rect& box, proto::PlayerInfo player, const NameStyle& style = {});
/// As ui::label(), but a name that is written from right to left keeps to the same side as any other.
void name_label(ui::Ui& ui, ui::Rect box, const std::string& name, const ui::Font& font, ui::Rgba colour,
                ui::Align side = ui::Align::Left);
/// Replays a game that has ended, and else goes to its room.
void open_board(App& app, const std::optional<std::string>& room, const std::optional<std::string>& game,
                bool is_own);

}  // namespace gomoku::client
