#include <gtest/gtest.h>

#include "client/ui/board_view.hpp"
#include "client/ui/widgets.hpp"

// Fontconfig and Pango keep their caches until the process ends.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig\nleak:libpango\nleak:libglib\n";
}

namespace gomoku::client::ui {
namespace {

using namespace std::chrono_literals;

struct NoClipboard : Clipboard {
    std::string pasted() override { return {}; }
    void copy(const std::string&) override {}
};

class UiTest : public testing::Test {
protected:
    UiTest() { ui.canvas.resize(400, 400, 1); }

    std::optional<Point> show_board(const Input& input = {}) {
        ui.begin(input, now);
        const auto clicked = view.draw(ui, ui.canvas.area(), scene);
        ui.end();
        changed = ui.canvas.paint();
        return clicked;
    }
    std::vector<std::uint8_t> pixels() const {
        std::vector<std::uint8_t> rgba;
        ui.canvas.copy_rgba({0, 0, 400, 400}, rgba);
        return rgba;
    }
    void put(Point at) {
        scene.board.place(at, Colour::White);
        scene.last_move = at;
    }

    NoClipboard clipboard;
    Ui ui{clipboard};
    BoardView view;
    BoardScene scene;
    Millis now{0};
    std::vector<PixelBox> changed;
};

TEST_F(UiTest, EveryScriptHasGlyphs) {
    EXPECT_EQ(TextBlock("你好 오목 五目並べ Soosõrv 👍🏽 مرحبا नमस्ते", {}, 1).missing_glyphs(), 0);
}

TEST_F(UiTest, TheLastMovePulsesAndThenNothingIsPainted) {
    put({7, 7});
    show_board();
    now += 300ms;
    show_board();
    ASSERT_FALSE(changed.empty());
    for (const PixelBox& box : changed) EXPECT_LT(std::max(box.w, box.h), 80);
    now += 2s;
    show_board();
    show_board();
    EXPECT_TRUE(changed.empty());
    EXPECT_EQ(ui.next_redraw(), Millis::max());
}

TEST_F(UiTest, PaintingOnlyChangesGivesTheSamePictureAsPaintingAll) {
    for (const Point at : {Point{0, 0}, Point{1, 0}, Point{14, 14}}) {
        put(at);
        for (int frame = 0; frame < 3; ++frame, now += 200ms) show_board();
    }
    show_board();
    const auto patched = pixels();
    ui.canvas.resize(400, 400, 1);
    show_board();
    EXPECT_TRUE(patched == pixels());
}

TEST_F(UiTest, ClicksLandOnTheCornersAtAnyScale) {
    for (const double scale : {0.75, 1.0, 2.0}) {
        ui.canvas.resize(400, 400, scale);
        for (const auto& [at, point] :
             {std::pair{Vec{32, 368}, Point{0, 0}}, {Vec{368, 32}, Point{14, 14}}}) {
            show_board({Input::Kind::Press, at});
            EXPECT_EQ(show_board({Input::Kind::Release, at}), point) << scale;
        }
    }
}

TEST_F(UiTest, TabPassesOverDisabledControlsAndEnterPresses) {
    std::string pressed;
    for (const Key key : {Key::Tab, Key::Tab, Key::Enter}) {
        ui.begin({.kind = Input::Kind::Key, .key = key}, now);
        for (const std::string id : {"one", "off", "two"}) {
            if (button(ui, id, {0, 0, 80, 30}, id, Look::Plain, id != "off")) pressed += id;
        }
        ui.end();
    }
    EXPECT_EQ(pressed, "two");
}

}  // namespace
}  // namespace gomoku::client::ui
