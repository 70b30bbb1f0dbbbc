#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace gomoku::testing {

/// A fixture for tests that read the public data in GOMOKU_TEST_DATA; they are skipped without it.
class PublicData : public ::testing::Test {
protected:
    void SetUp() override {
        const char* folder = std::getenv("GOMOKU_TEST_DATA");
        if (folder == nullptr || *folder == '\0') GTEST_SKIP() << "GOMOKU_TEST_DATA is not set";
        root_ = folder;
    }

    std::filesystem::path path(const std::string& relative) const { return root_ / relative; }

    std::vector<nlohmann::json> json_lines(const std::string& relative) const {
        std::vector<nlohmann::json> lines;
        std::ifstream file(path(relative));
        for (std::string line; std::getline(file, line);) lines.push_back(nlohmann::json::parse(line));
        EXPECT_FALSE(lines.empty()) << path(relative) << " is missing or empty";
        return lines;
    }

private:
    std::filesystem::path root_;
};

}  // namespace gomoku::testing
