#include <iconv.h>

#include "common/files/encoding.hpp"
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

std::string game_of(const std::string& name, const char* encoding, const std::string& label) {
    return encoded("(;CA[" + label + "]PB[" + name + "];B[hh])", encoding);
}

void expect_name_survives(const std::string& name, const char* encoding, const std::string& label) {
    const Record game = clean(game_of(name, encoding, label));
    EXPECT_EQ(game.names.black, name) << encoding << " labelled " << label;
    EXPECT_EQ(line_of(game), "h8");
}

TEST(Encoding, TheFilesLabelIsBelieved) {
    expect_name_survives("ИВАНОВ", "CP1251", "windows-1251");
    expect_name_survives("Żółć", "ISO-8859-2", "ISO-8859-2");
    expect_name_survives("สมชาย", "TIS-620", "TIS-620");
    expect_name_survives("오목", "CP949", "EUC-KR");
    expect_name_survives("連珠", "BIG5", "Big5");
    expect_name_survives("Dvořák", "CP1250", "windows-1250");
    expect_name_survives("иван", "KOI8-R", "koi8-r");
    expect_name_survives("Việt", "CP1258", "windows-1258");
}

TEST(Encoding, ALabelIsNeverOverruledInSilence) {
    EXPECT_THAT(english(read_bytes(game_of("谢伟", "GBK", "GB2312")).warnings),
                ElementsAre(HasSubstr("although the file says GB2312")));
    expect_name_survives("Ana", "GBK", "GB2312");
}

TEST(Encoding, ALabelCoversWindowsLargerCodePage) {
    expect_name_survives("連珠", "GBK", "GB-2312");
    expect_name_survives("똠방", "CP949", "ks_c_5601-1987");
    expect_name_survives("Šárka", "CP1252", "ISO-8859-1");
}

TEST(Encoding, EachGameHasItsOwnLabel) {
    const Reading reading =
        read_bytes(game_of("ИВАНОВ", "CP1251", "windows-1251") + "\n" + game_of("天元", "UTF-8", "UTF-8") +
                   encoded("(;PB[Żółć]CA[ISO-8859-2](;B[hh])(;B[ii]C[Żółć]))", "ISO-8859-2"));
    ASSERT_EQ(reading.games.size(), 3U);
    EXPECT_EQ(reading.games[0].names.black, "ИВАНОВ");
    EXPECT_EQ(reading.games[1].names.black, "天元");
    EXPECT_EQ(reading.games[2].names.black, "Żółć");
    EXPECT_EQ(reading.games[2].tree.notes(2).comment, "Żółć");
    EXPECT_THAT(english(reading.warnings), IsEmpty());
}

TEST(Encoding, ALabelSpeaksOnlyForItsOwnGame) {
    const std::string labelled =
        encoded("(;CA [windows-1251]PB[ИВАНОВ]C[\\] :)](;C[да])(;C[нет]))", "CP1251");
    const std::string korean = "흑이 삼삼 금수로 졌습니다";
    const Reading utf8 = read_bytes(labelled + "(;PB[Żółć])");
    ASSERT_EQ(utf8.games.size(), 2U);
    EXPECT_EQ(utf8.games[0].tree.notes(2).comment, "нет");
    EXPECT_EQ(utf8.games[1].names.black, "Żółć");
    EXPECT_THAT(english(utf8.warnings), IsEmpty());
    const std::string unlabelled = encoded("(;PB[" + korean + "])", "CP949");
    for (const std::string& first : {labelled, game_of("Żółć", "UTF-8", "UTF-8")}) {
        const Reading guessed = read_bytes(first + unlabelled);
        EXPECT_EQ(guessed.games.at(1).names.black, korean);
        EXPECT_THAT(english(guessed.warnings), ElementsAre(HasSubstr("guessed to be UHC")));
    }
}

TEST(Encoding, Utf8NeedsNoLabelAndOutweighsOne) {
    for (const char* label : {"", "UTF-8", "ISO-8859-1", "gb2312", "UTF-16", "../nonsense"}) {
        for (const char* name : {"天元 오목 👍🏽", "Soosõrv", "Иван"})
            EXPECT_EQ(only_game(read_bytes(game_of(name, "UTF-8", label))).names.black, name) << label;
    }
    for (const char* label : {"", "UTF-8", "UTF-16", "../nonsense"})
        expect_name_survives("Иван", "UTF-8", label);
}

TEST(Encoding, WithNoUsableLabelTheGuessIsNamed) {
    const std::string korean = "흑이 삼삼 금수로 졌습니다";
    for (const char* label : {"", "UTF-8", "UTF-16", "../nonsense"}) {
        const Reading reading = read_bytes(game_of(korean, "CP949", label));
        EXPECT_EQ(only_game(reading).names.black, korean) << label;
        EXPECT_THAT(english(reading.warnings),
                    ElementsAre("the text is not UTF-8, and its encoding is guessed to be UHC"));
    }
}

TEST(Encoding, TooLittleTextToGuessFromKeepsTheMovesAndWarns) {
    const Reading reading = read_bytes(encoded("(;PB[이세돌];B[hh])", "CP949"));
    EXPECT_EQ(line_of(only_game(reading)), "h8");
    EXPECT_TRUE(is_utf8(only_game(reading).names.black));
    EXPECT_THAT(english(reading.warnings), ElementsAre(HasSubstr("the text is not UTF-8")));
}

TEST(Encoding, TheUsersChoiceOutweighsAllElse) {
    const auto name_in = [](const std::string& bytes, const char* encoding) {
        const Reading reading = read_bytes(bytes, {.encoding = encoding});
        EXPECT_THAT(english(reading.warnings), IsEmpty());
        return only_game(reading).names.black;
    };
    EXPECT_EQ(name_in(game_of("이세돌", "CP949", "gb2312"), "EUC-KR"), "이세돌");
    EXPECT_EQ(name_in(game_of("直", "GBK", "GB2312"), "GBK"), "直");  // Its two bytes are valid UTF-8 too.
    EXPECT_EQ(name_in(game_of("天元", "UTF-16LE", ""), "UTF-16LE"), "天元");
    EXPECT_FALSE(files::is_encoding("klingon"));
    EXPECT_FALSE(files::is_encoding(""));
}

TEST(Encoding, OneBadByteCostsOneCharacterAndAWarning) {
    const Reading reading = read_bytes(encoded("(;CA[gb2312]PB[黑棋", "GBK") + "\xFF];B[hh])");
    EXPECT_EQ(only_game(reading).names.black, "黑棋\uFFFD");
    EXPECT_THAT(english(reading.warnings),
                ElementsAre("some bytes mean nothing in gb2312, and are replaced"));
}

TEST(Encoding, AnErrorComesWithTheGuessThatMayExplainIt) {
    const Reading reading = read_bytes(encoded("(;PB[Владимир];B[zz])", "CP1251"));
    EXPECT_THAT(english(reading.error), HasSubstr("column 18"));
    EXPECT_THAT(english(reading.warnings), ElementsAre(HasSubstr("WINDOWS-1251")));
}

TEST(Encoding, ASecondByteMayBeABackslashOrABracket) {
    EXPECT_EQ(clean("(;CA[GBK]PB[\x95\x5C]PW[\x95\x5D];B[hh])").names, (Names{"昞", "昡"}));
    expect_name_survives("十", "CP932", "Shift_JIS");
    EXPECT_EQ(clean(game_of("十\\]", "CP932", "Shift_JIS")).names.black, "十]");
}

TEST(Encoding, AByteOrderMarkIsEnough) {
    for (const std::string text : {"(;PB[天元👍];B[hh])", "h8 i9", "Piskvorky 15x15\r\n8,8,0\r\n"}) {
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            EXPECT_EQ(clean(encoded("\uFEFF" + text, encoding)), clean(text)) << encoding;
        }
    }
}

}  // namespace
}  // namespace gomoku::records
