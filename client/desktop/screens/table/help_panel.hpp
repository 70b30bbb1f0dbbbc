#pragma once

#include "client/desktop/screens/table/table_pass.hpp"
#include "common/coach/plies.hpp"
#include "common/coach/threats.hpp"

namespace gomoku::client {

/// Hints and threats, in a game against the computer.
class HelpPanel {
public:
    void draw(const TablePass& pass, const ui::Rect& row);
    void mark(const TablePass& pass, ui::BoardScene& scene);
    std::optional<std::string> hint_text(const RoomView& room) const;
    /// The position has changed.
    void clear();

private:
    std::optional<coach::Assessment> hint_;
    Job<coach::Assessment> hinting_;
    std::optional<std::array<std::vector<coach::Threat>, 2>> threats_;  ///< By colour, once asked for.
};

}  // namespace gomoku::client
