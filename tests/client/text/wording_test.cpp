#include <gmock/gmock.h>

#include "client/text/file_wording.hpp"
#include "client/text/long_text.hpp"
#include "common/files/read_file.hpp"
#include "tests/client/text/compiled_catalogue.hpp"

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

class FileWording : public ::testing::Test {
protected:
    void TearDown() override { use_catalogue(Catalogue()); }
};

TEST_F(FileWording, IsEnglishWithNoCatalogue) {
    for (const char* file : {"", "h8 h8", "(;SZ[{0}, x])", "(;B[hh]"}) {
        const records::Notice error = files::read_bytes(file).error.value();
        EXPECT_EQ(file_message(error), in_english(error));
    }
}

TEST_F(FileWording, TranslatesPlacesTermsAndSystemErrorsButNoQuotation) {
    use_catalogue(compiled_catalogue("fr"));
    EXPECT_THAT(file_message(files::read_bytes("(;B[hh]").error.value()),
                ::testing::AllOf(::testing::StartsWith("ligne 1, colonne 8"),
                                 ::testing::EndsWith("ligne 1, colonne 1")));
    EXPECT_THAT(file_message(files::read_bytes("(;SZ[the file is empty])").error.value()),
                ::testing::HasSubstr("\"the file is empty\""));
    const records::Notice lost{
        records::Code::NoRoomFor,
        {records::Term::MoveList, std::vector{records::Term::Variations, records::Term::Names}}};
    EXPECT_THAT(file_messages({lost}), ::testing::HasSubstr("variantes, "));
    EXPECT_THAT(file_message(std::make_error_code(std::errc::no_such_file_or_directory)),
                ::testing::HasSubstr("introuvable"));
}

TEST_F(FileWording, EveryCodeHasItsOwnSentenceInEachLanguage) {
    for (const char* language : {"fr", "zh_CN"}) {
        use_catalogue(compiled_catalogue(language));
        for (int code = 0; code <= static_cast<int>(records::Code::NoRoomFor); ++code) {
            const records::Notice notice{static_cast<records::Code>(code), {1, 2, 3}};
            if (notice.code == records::Code::SystemError) continue;  // It is only its argument.
            EXPECT_NE(file_message(notice), in_english(notice)) << language;
        }
    }
}

}  // namespace
}  // namespace gomoku::client
