#include "server/net/line_splitter.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace gomoku::server {
namespace {

TEST(LineSplitter, GivesTheSameLinesHoweverTheBytesAreCut) {
    const std::string_view stream = "one\n\nthree\r\nrest";
    for (std::size_t cut = 1; cut <= stream.size(); ++cut) {
        LineSplitter splitter(6);
        std::vector<std::string> lines;
        for (std::size_t at = 0; at < stream.size(); at += cut) {
            ASSERT_TRUE(splitter.feed(stream.substr(at, cut),
                                      [&](std::string_view line) { lines.emplace_back(line); }));
        }
        EXPECT_EQ(lines, (std::vector<std::string>{"one", "", "three\r"}));
    }
}

TEST(LineSplitter, RefusesALongLineBeforeItEnds) {
    LineSplitter splitter(6);
    const auto ignore = [](std::string_view /*line*/) {};
    EXPECT_TRUE(splitter.feed("123456", ignore));
    EXPECT_FALSE(splitter.feed("7", ignore));
}

}  // namespace
}  // namespace gomoku::server
