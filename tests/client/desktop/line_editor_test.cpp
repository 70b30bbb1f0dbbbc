#include "client/desktop/ui/line_editor.hpp"

#include <gtest/gtest.h>

namespace gomoku::client {
namespace {

using Motion = LineEditor::Motion;

TEST(LineEditorTest, BackspaceTakesOneWholeCharacter) {
    LineEditor editor(100, "你好 오목 五目並べ Soosõrv 👍🏽");
    editor.erase(Motion::Left);
    EXPECT_EQ(editor.text(), "你好 오목 五目並べ Soosõrv ");
    for (const char* character : {"o\u0303", "👨‍👩‍👧", "🇪🇪", "목"}) {
        editor.set_text(std::string(character) + character);
        editor.erase(Motion::Left);
        EXPECT_EQ(editor.text(), character);
    }
}

TEST(LineEditorTest, SelectsAndReplacesByCharacterAndWord) {
    LineEditor editor(100, "good 棋 game");
    editor.move(Motion::WordLeft, false);
    editor.move(Motion::Left, false);
    editor.move(Motion::Left, true);
    EXPECT_EQ(editor.selection(), "棋");
    editor.insert("old");
    editor.move(Motion::Start, false);
    editor.erase(Motion::WordRight);
    EXPECT_EQ(editor.text(), "old game");
}

TEST(LineEditorTest, APasteLosesItsControlsAndStopsBetweenCharacters) {
    LineEditor editor(5);
    EXPECT_FALSE(
        editor.insert("a\n\x16\xff"
                      "bc👍🏽"));
    EXPECT_EQ(editor.text(), "a bc");
}

TEST(LineEditorTest, TheCaretNeverLandsInsideACharacter) {
    LineEditor editor(9, "👍🏽x");
    editor.move_to(4, false);
    EXPECT_EQ(editor.caret(), 8U);
}

}  // namespace
}  // namespace gomoku::client
