#include "client/desktop/typing_guard.hpp"

namespace gomoku::client {
namespace {

constexpr Millis typing_pause{3000};

bool is_steering(ui::Key key) {
    using enum ui::Key;
    return key == Left || key == Right || key == Up || key == Down || key == Escape;
}

}  // namespace

void TypingGuard::interrupt(bool had_dialog, Millis now) {
    if (!typed_at_ && !had_dialog) return;
    interrupted_ = true;
    typed_at_ = now;
}

bool TypingGuard::is_stray(const ui::Input& input, Millis now) {
    using Kind = ui::Input::Kind;
    const bool is_letter = input.kind == Kind::Text && input.text != " ";
    const bool is_typing = input.kind == Kind::Text || (input.kind == Kind::Key && !is_steering(input.key));
    if (input.kind == Kind::Press || (input.kind == Kind::Key && !is_typing) ||
        (typed_at_ && now - *typed_at_ > typing_pause)) {
        typed_at_.reset();
        interrupted_ = false;
    }
    if (is_letter || (is_typing && typed_at_)) typed_at_ = now;
    return is_typing && interrupted_;
}

}  // namespace gomoku::client
