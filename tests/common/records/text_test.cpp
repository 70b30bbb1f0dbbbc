#include "common/records/text.hpp"

#include "tests/common/records/support.hpp"

namespace gomoku::records {
namespace {

/// Built from bytes, so that no editor or compiler meets the real character.
std::string right_to_left_override() {
    return {'\xE2', '\x80', '\xAE'};
}

TEST(PlainText, DropsWhatCouldSteerATerminal) {
    const std::string text = "a\x1B[2J\x07\x7F\xC2\x9B" + right_to_left_override() + "b\r\nc\td\xFF";
    EXPECT_EQ(plain_line(text), "a[2Jb c d\uFFFD");
    EXPECT_EQ(plain_text(text), "a[2Jb\nc d\uFFFD");
    EXPECT_EQ(plain_line("👩\u200D🎨 שלום"), "👩\u200D🎨 שלום");
}

TEST(PlainText, IsAllThatAReaderGivesOut) {
    const std::string bad = "a\x1B" + right_to_left_override() + "z";
    const auto warned = [](const std::string& bytes) {
        const Reading reading = read_bytes(bytes);
        EXPECT_THAT(english(reading.warnings), ::testing::Contains(HasSubstr("control characters"))) << bytes;
        return only_game(reading);
    };
    const Record game = warned("(;PB[" + bad + "]C[" + bad + "]LB[hh:" + bad + "]GN[" + bad + "])");
    EXPECT_EQ(game, clean("(;PB[az]C[az]LB[hh:az]GN[az])"));
    EXPECT_EQ(warned("Piskvorky 9x9\n" + bad + "\nBo\n").names.black, "az");
    EXPECT_EQ(warned(renlib_file("\0\x48"s + bad + "\0\0"s)).tree.notes(root_node).comment, "az");
    EXPECT_EQ(warned("h8\n# " + bad).tree.notes(1).comment, "az");
    EXPECT_THAT(error_of("h8 " + bad), HasSubstr("\"a??z\" is not a move"));
}

}  // namespace
}  // namespace gomoku::records
