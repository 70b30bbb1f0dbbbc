#include "client/text/catalogue.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "tests/client/text/compiled_catalogue.hpp"

namespace gomoku::client {
namespace {

TEST(Catalogue, PicksThePluralFormAndFallsBackToEnglish) {
    const Catalogue french = compiled_catalogue("fr");
    EXPECT_EQ(french.find("{0} move", "{0} moves", 0), "{0} coup");
    EXPECT_EQ(french.find("{0} move", "{0} moves", 2), "{0} coups");
    EXPECT_EQ(french.find("no such stone", "no such stones", 0), "no such stones");
    EXPECT_EQ(french.find("no such stone", nullptr, 0), "no such stone");
    const Catalogue chinese = compiled_catalogue("zh_CN");
    EXPECT_EQ(chinese.find("{0} move", "{0} moves", 2), chinese.find("{0} move", "{0} moves", 1));
    EXPECT_NE(chinese.find("{0} move", "{0} moves", 2), "{0} moves");
    EXPECT_EQ(Catalogue().find("{0} move", "{0} moves", 1), "{0} move");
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
