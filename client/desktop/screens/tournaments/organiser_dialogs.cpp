#include "client/desktop/screens/lobby/lists.hpp"
#include "client/desktop/screens/tournaments/dialogs.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using proto::BoardResult;

class CorrectionDialog : public Screen {
public:
    CorrectionDialog(const TournamentPass& pass, proto::TournamentBoard board)
        : code_(pass.tournament.code),
          is_rated_(pass.tournament.plan.settings.rated),
          commands_(pass.commands),
          board_(std::move(board)) {
        if (board_.result) chosen_ = proto::wire_name(*board_.result);
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        Rect area = dialog_frame(app, tr("Correct the result"), 480, 236);
        const std::string first = entrant_name(board_.players[0]);
        const std::string second = entrant_name(board_.players[1]);
        const auto option = [](BoardResult result, std::string text) {
            return Option{std::string(proto::wire_name(result)), std::move(text)};
        };
        choice(ui, "result", area,
               {option(BoardResult::FirstWins, tr("{0} wins", first)),
                option(BoardResult::SecondWins, tr("{0} wins", second)),
                option(BoardResult::FirstForfeits, tr("{0} forfeited.", first)),
                option(BoardResult::SecondForfeits, tr("{0} forfeited.", second)),
                option(BoardResult::Draw, tr("Draw")),
                option(BoardResult::BothForfeit, tr("Both players forfeited."))},
               2, chosen_);
        Rect buttons = area.cut_bottom(40, 8);
        label(ui, area,
              board_.result
                  ? tr("The standings change, but no rating does, nor any pairing that has been made.")
              : is_rated_ ? rated_game_goes_on_text()
                          : tr("This game is still being played. Setting a result ends it."),
              {13.5}, board_.result ? ui.theme.quiet : ui.theme.danger, Align::Left, 3);
        const auto result = proto::from_wire_name<BoardResult>(chosen_);
        const bool yes = button(ui, "dialog.yes", buttons.cut_right(160, 8), tr("Set the result"),
                                Look::Danger, result != BoardResult::Unknown && result != board_.result);
        if (yes) commands_.send(app, proto::request::CorrectResult{code_, board_.id, result});
        if (button(ui, "dialog.no", buttons.cut_right(104), tr("Cancel")) || yes || ui.take_key(Key::Escape))
            app.close_dialog();
    }

private:
    std::string code_;
    bool is_rated_;
    TournamentCommands commands_;
    proto::TournamentBoard board_;
    std::string chosen_;
};

class RoundsDialog : public Screen {
public:
    explicit RoundsDialog(const TournamentPass& pass)
        : code_(pass.tournament.code),
          commands_(pass.commands),
          rounds_(pass.tournament.plan.rounds.value_or(1)) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        Rect area = dialog_frame(app, tr("Rounds"), 400, 136);
        const int paired = commands_.round();
        rounds_ = std::max(rounds_, paired);
        rounds_ += stepper(ui, "rounds", area.cut_top(34, 8), std::to_string(rounds_),
                           rounds_ > std::max(1, paired), rounds_ < proto::most_swiss_rounds);
        Rect buttons = area.cut_bottom(40, 8);
        label(ui, area, tr("The tournament then ends with round {0}.", rounds_), {13.5},
              rounds_ == paired ? ui.theme.danger : ui.theme.quiet, Align::Left, 2);
        const bool yes = button(ui, "dialog.yes", buttons.cut_right(136, 8), tr("Save"), Look::Primary);
        if (yes)
            commands_.send(app, proto::request::ChangeTournament{.tournament = code_, .rounds = rounds_});
        if (button(ui, "dialog.no", buttons.cut_right(104), tr("Cancel")) || yes || ui.take_key(Key::Escape))
            app.close_dialog();
    }

private:
    std::string code_;
    TournamentCommands commands_;
    int rounds_;
};

class SeatingDialog : public Screen {
public:
    explicit SeatingDialog(const TournamentPass& pass)
        : code_(pass.tournament.code),
          rules_(pass.tournament.plan.settings.rules),
          commands_(pass.commands) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        const Rect room = dialog_frame(app, tr("Seat the computer or an engine"), 520, 340);
        Rect area = room;
        caption(ui, area, tr("The server's computer. Its games are not rated."));
        const std::vector<std::string>& levels = app.session().account().welcome()->bots;
        Rect row;
        for (int i = 0; i < std::min<int>(10, static_cast<int>(levels.size())); ++i) {
            if (i % 5 == 0) row = area.cut_top(34, 6);
            const std::string name = level_wording(levels[i]).name;
            if (button(ui, "seat." + levels[i], row.column(i % 5, 5, 6), name))
                seat(app, {.tournament = code_, .bot = levels[i]}, tr("Computer ({0})", name));
        }
        area.cut_top(12);
        draw_engines(app, area);
        if (dialog_close_button(ui, room)) app.close_dialog();
    }

private:
    void seat(App& app, const proto::request::AddEntrant& request, const std::string& name) const {
        commands_.send(app, request,
                       [name](App& same) { same.toast(tr("{0} is in the tournament.", name)); });
    }

    void draw_engines(App& app, Rect area) {
        Ui& ui = app.ui;
        Rect bar = area.cut_top(28);
        if (pager_.draw(ui, "engines", bar, online_.answer() ? online_.answer()->next : std::nullopt))
            online_.reset();
        label(ui, bar, tr("Engines that are online"), font::caption, ui.theme.quiet);
        keep_fresh(app, online_, proto::request::ListPlayers{rules_, pager_.after(), 100});
        auto engines = online_.answer().value_or(proto::reply::PlayerList{}).players;
        std::erase_if(engines, [](const proto::PlayerEntry& entry) { return !entry.player.engine; });
        list_.draw(app, "engine", area, engines, blank_text(online_, tr("Nobody.")),
                   [&](const proto::PlayerEntry& entry, Rect& row) {
                       if (button(ui, "seat." + entry.player.id, row.cut_right(96, 8), tr("Seat")))
                           seat(app, {.tournament = code_, .player = entry.player.id}, entry.player.name);
                   });
    }

    std::string code_;
    std::string rules_;
    TournamentCommands commands_;
    Query<proto::request::ListPlayers> online_;
    Pager pager_;
    PeopleList list_;
};

}  // namespace

ScreenPtr correction_dialog(const TournamentPass& pass, const proto::TournamentBoard& board) {
    return std::make_shared<CorrectionDialog>(pass, board);
}

ScreenPtr rounds_dialog(const TournamentPass& pass) {
    return std::make_shared<RoundsDialog>(pass);
}

ScreenPtr seating_dialog(const TournamentPass& pass) {
    return std::make_shared<SeatingDialog>(pass);
}

}  // namespace gomoku::client
