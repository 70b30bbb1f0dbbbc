#include "client/text/catalogue.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdlib>

namespace gomoku::client {
namespace {

using namespace std::string_literals;

TEST(Catalogue, PicksThePluralFormAndFallsBackToEnglish) {
    const std::string english = "move\0moves"s;
    const std::string french = "coup\0coups"s;
    const std::array<std::uint32_t, 9> head{0x950412de, 0, 1, 20, 28, 10, 36, 10, 46};
    const std::string file = std::string(reinterpret_cast<const char*>(head.data()), 36) + english + french;
    const Catalogue catalogue(language_of("fr"), file);
    EXPECT_EQ(catalogue.find("move", "moves", 0), "coup");
    EXPECT_EQ(catalogue.find("move", "moves", 2), "coups");
    EXPECT_EQ(catalogue.find("stone", "stones", 0), "stones");
    EXPECT_EQ(Catalogue(language_of("fr"), file.substr(0, 22)).find("move", "moves", 1), "move");
}

TEST(SystemLanguage, FollowsGettextsVariablesInOrder) {
    const auto chosen = [](const char* language, const char* all, const char* lang) {
        setenv("LANGUAGE", language, 1);
        setenv("LC_ALL", all, 1);
        setenv("LC_MESSAGES", "", 1);
        setenv("LANG", lang, 1);
        return system_language().id;
    };
    EXPECT_EQ(chosen("", "", "fr_CA.UTF-8"), "fr");
    EXPECT_EQ(chosen("", "C", "fr_FR"), "en");
    EXPECT_EQ(chosen("de:zh_CN:fr", "", "en_GB"), "zh_CN");
    EXPECT_EQ(chosen("de", "", "fr_FR"), "fr");
    EXPECT_EQ(chosen("", "", "fry_NL"), "en");
    EXPECT_EQ(chosen("", "", ""), "en");
}

}  // namespace
}  // namespace gomoku::client
