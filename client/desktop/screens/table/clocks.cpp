#include "client/desktop/screens/table/clocks.hpp"

#include "common/rules/clock_face.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;

namespace {

void draw_deadline(Ui& ui, Rect& card, Millis left, bool is_slow) {
    constexpr Font deadline_font{20, 600, true};
    const std::string text = time_left_text(left);
    label(ui, card.cut_right(text_width(ui, text, deadline_font) + 12, 4).inset(6, 0), text, deadline_font,
          left < (is_slow ? 60min : 5min) ? ui.theme.danger : ui.theme.text, Align::Right);
    if (left > 0ms) ui.redraw_in(left % 1min + 1ms);
}

}  // namespace

void draw_seat_clock(const TablePass& pass, Rect& card, int seat) {
    Ui& ui = pass.ui;
    const RoomView& room = pass.view;
    const bool acting = room.turn() != nullptr && room.turn()->seat == seat;
    if (const auto due = room.due_in(ui.now()); due && acting)
        return draw_deadline(ui, card, *due, room.is_slow());
    const auto left = room.clock(seat, ui.now());
    if (!left) return;
    const TimeControl control = room.snapshot().settings.clock.value_or(TimeControl{});
    const ClockFace face = face_of(control, *left);
    const bool running = acting && !room.clocks_stopped();
    const bool low = is_low_on_time(control, seat, *left);
    Rect box = card.cut_right(face.shown >= 1h ? 132 : 108, 4);
    if (low && running)
        ui.canvas.fill(box.inset(0, control.periods > 0 ? -4 : 2), ui.theme.danger.faded(0.18),
                       control_radius);
    if (control.periods > 0) {
        box = box.inset(0, -6);
        label(ui, box.cut_bottom(16).inset(6, 0), tr("{0}×{1} s", face.periods, control.period / 1s),
              {12, 600}, face.in_byo_yomi ? ui.theme.accent : ui.theme.quiet, Align::Right);
    }
    label(ui, box.inset(6, 0), clock_text(face.shown), font::clock,
          low       ? ui.theme.danger
          : running ? ui.theme.text
                    : ui.theme.quiet,
          Align::Right);
    if (running && *left > 0ms) ui.redraw_in(face.shown % (face.shown < 10s ? 100ms : 1000ms) + 1ms);
}

}  // namespace gomoku::client
