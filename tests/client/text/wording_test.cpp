#include <gmock/gmock.h>

#include "client/text/file_wording.hpp"
#include "client/text/long_text.hpp"
#include "common/records/read.hpp"

namespace gomoku::client {
namespace {

TEST(LongText, IsBrokenAndCutBetweenCharactersWithANote) {
    EXPECT_EQ(fit_to_lay_out("A plain\ncomment."), "A plain\ncomment.");
    EXPECT_THAT(fit_to_lay_out(std::string(20'000, 'x')),
                ::testing::Not(::testing::HasSubstr(std::string(31, 'x'))));
    std::string long_comment;
    for (int i = 0; i < 20'001; ++i) long_comment += "五";
    const std::string fit = fit_to_lay_out(long_comment);
    EXPECT_THAT(fit, ::testing::HasSubstr("五\n五"));
    EXPECT_THAT(fit, ::testing::HasSubstr("五…\n\nThe rest is too long to show."));
}

TEST(FileWording, LeavesEnglishAsItIs) {
    for (const char* file : {"", "h8 h8", "(;SZ[{0}, x])", "(;B[hh]"}) {
        const std::string error = records::read_bytes(file).error.value();
        EXPECT_EQ(file_message(error), error);
    }
    EXPECT_EQ(file_messages({"never {0} heard of", "and 2 more"}), "never {0} heard of\nand 2 more");
}

}  // namespace
}  // namespace gomoku::client
