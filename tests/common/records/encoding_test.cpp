#include <iconv.h>

#include "common/records/text.hpp"
#include "tests/common/records/support.hpp"

namespace gomoku::records {
namespace {

std::string encoded(std::string text, const char* encoding) {
    std::string out(text.size() * 4 + 4, '\0');
    char* from = text.data();
    char* to = out.data();
    std::size_t left = text.size();
    std::size_t room = out.size();
    iconv_t converter = ::iconv_open(encoding, "UTF-8");
    ::iconv(converter, &from, &left, &to, &room);
    ::iconv_close(converter);
    EXPECT_EQ(left, 0U) << text << " in " << encoding;
    return out.substr(0, out.size() - room);
}

void expect_name_survives(const std::string& name, const char* encoding, const std::string& label) {
    const Reading reading = read_bytes(encoded("(;CA[" + label + "]PB[" + name + "];B[hh])", encoding));
    ASSERT_FALSE(reading.error) << encoding << " labelled " << label << ": " << *reading.error;
    EXPECT_EQ(reading.games[0].names.black, name) << encoding << " labelled " << label;
    EXPECT_EQ(line_of(reading.games[0]), "h8");
}

TEST(Encoding, TheBytesWinOverAWrongLabel) {
    const std::vector<std::pair<std::string, const char*>> samples{
        {"天元", "GBK"},        {"黑棋必胜", "GBK"},   {"Soosõrv", "CP1252"},       {"René", "CP1252"},
        {"Владимир", "CP1251"}, {"五目並べ", "CP932"}, {"天元 오목 👍🏽", "UTF-8"}, {"Soosõrv", "UTF-8"},
        {"Иван", "UTF-8"}};
    for (const auto& [name, encoding] : samples) {
        for (const char* label : {"", "UTF-8", "ISO-8859-1", "gb2312", "UTF-16", "../nonsense"}) {
            expect_name_survives(name, encoding, label);
        }
    }
}

TEST(Encoding, ALabelSettlesCloseCalls) {
    expect_name_survives("오목", "CP949", "EUC-KR");
    expect_name_survives("連珠", "BIG5", "Big5");
    expect_name_survives("Dvořák", "CP1250", "windows-1250");
    expect_name_survives("иван", "KOI8-R", "koi8-r");
    expect_name_survives("Việt", "CP1258", "windows-1258");
    expect_name_survives("直", "GBK", "GB2312");  // Its two bytes are valid UTF-8 too.
}

TEST(Encoding, OneBadByteCostsOneCharacter) {
    EXPECT_EQ(clean("(;CA[gb2312]PB[黑棋必胜的开局\xFF])").names.black, "黑棋必胜的开局\uFFFD");
}

TEST(Encoding, ASecondByteMayBeABackslashOrABracket) {
    EXPECT_EQ(clean("(;CA[GBK]PB[\x95\x5C]PW[\x95\x5D];B[hh])").names, (Names{"昞", "昡"}));
    expect_name_survives("十", "CP932", "Shift_JIS");
}

TEST(Encoding, WideEncodingsReadWithOrWithoutAMark) {
    for (const std::string text : {"(;PB[天元👍];B[hh])", "h8 i9", "Piskvorky 15x15\r\n8,8,0\r\n"}) {
        for (const char* encoding : {"UTF-16LE", "UTF-16BE"})
            EXPECT_EQ(clean(encoded(text, encoding)), clean(text));
        for (const char* encoding : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            EXPECT_EQ(clean(encoded("\uFEFF" + text, encoding)), clean(text)) << encoding;
        }
    }
}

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
    const Record game = clean("(;PB[" + bad + "]C[" + bad + "]LB[hh:" + bad + "]GN[" + bad + "])");
    EXPECT_EQ(game, clean("(;PB[az]C[az]LB[hh:az]GN[az])"));
    EXPECT_EQ(clean("Piskvorky 9x9\n" + bad + "\nBo\n").names.black, "az");
    EXPECT_EQ(clean(renlib_file("\0\x48"s + bad + "\0\0"s)).tree.notes(root_node).comment, "az");
    EXPECT_THAT(error_of("h8 " + bad), HasSubstr("\"a??z\" is not a move"));
}

}  // namespace
}  // namespace gomoku::records
