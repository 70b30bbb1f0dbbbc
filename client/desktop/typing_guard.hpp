#pragma once

#include <optional>

#include "client/desktop/ui/input.hpp"
#include "common/rules/clock.hpp"

namespace gomoku::client {

/// A pairing can open the table in the middle of a word. The rest must neither place a stone nor be sent as
/// chat, since it may be a password.
class TypingGuard {
public:
    /// The screen has changed by itself. `had_dialog` says that a form may have been about to take keys.
    void interrupt(bool had_dialog, Millis now);
    /// It must see every input. True for typing that has lost its field.
    bool is_stray(const ui::Input& input, Millis now);

private:
    std::optional<Millis> typed_at_;  ///< The last key of some typing, until a click or another kind of key.
    bool interrupted_ = false;
};

}  // namespace gomoku::client
