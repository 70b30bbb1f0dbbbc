#include "proto/text.hpp"

#include <gtest/gtest.h>

namespace gomoku::proto {
namespace {

TEST(CleanText, KeepsEveryScriptAndJoinedEmoji) {
    const std::string text = "你好 오목 Soosõrv 👍🏽 👩\u200D💻 می\u200Cخواهم <b>&";
    EXPECT_EQ(clean_text(text), text);
}

TEST(CleanText, DropsControlsOverridesAndBrokenBytes) {
    EXPECT_EQ(clean_text(" a\x1b\x7f\u009B\u202E\u202C\u2067\u2069\xff\xc3z\r\nb\u2028 "), "az  b");
}

TEST(CleanText, IsEmptyWhenNothingWouldShow) {
    EXPECT_EQ(clean_text(" \u200B\u3000\u3164\uFEFF\n"), "");
}

TEST(Text, NamesFoldByCaseWidthAndInvisibleCharacters) {
    EXPECT_EQ(folded_name("Ａ\u200dNA  Straße"), "anastrasse");
    EXPECT_EQ(folded_name("A na\u2800\u1680"), "ana");
    for (const char* blank : {"\u2800", "\u0301"}) EXPECT_EQ(clean_text(blank), "");
    EXPECT_EQ(folded_name("e\u0301"), folded_name("É"));
    EXPECT_NE(folded_name("é"), folded_name("e"));
}

}  // namespace
}  // namespace gomoku::proto
