#pragma once

#include <string>
#include <vector>

#include "client/desktop/screens/club.hpp"

/// The parts of a form that makes games.
namespace gomoku::client {

/// What a server offers, by id.
struct GameMenu {
    std::vector<std::string> rules;
    std::vector<std::string> openings;
    std::vector<std::string> levels;
};

/// A remote server needs a connection.
GameMenu menu_of(const App& app, Venue venue);
void keep_on_menu(std::string& id, const std::vector<std::string>& ids, std::size_t otherwise);
/// Makes remembered settings fit to start from.
void keep_on_menu(proto::Settings& picked, const GameMenu& menu);
std::vector<ui::Option> options_for(const std::vector<std::string>& ids,
                                    Wording (*wording)(const std::string&), std::size_t most);

/// Has room for its lines whatever it says, so that nothing below it moves.
void explanation(ui::Ui& ui, ui::Rect& area, const std::string& text, int lines);
/// A value between a minus and a plus. Returns by how much it is to change.
int stepper(ui::Ui& ui, const std::string& id, ui::Rect row, const std::string& text, bool has_less,
            bool has_more);
/// The rules, the board's size and the opening.
void draw_rules_panel(App& app, const ui::Rect& box, const GameMenu& menu, const GameSetup& setup,
                      proto::Settings& picked);

}  // namespace gomoku::client
