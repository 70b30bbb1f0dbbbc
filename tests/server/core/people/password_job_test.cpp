#include "server/core/people/password_job.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

TEST(PasswordJob, TellsARightPasswordAWrongOneAndAHashThatCannotBeWorkedOutApart) {
    const std::string hash = work_out({.to_hash = "long enough"}).new_hash;
    EXPECT_EQ(work_out({{{"long enough", hash}}}).refusal, std::nullopt);
    EXPECT_EQ(work_out({{{"another one", hash}}}).refusal, ErrorCode::BadPassword);
    EXPECT_EQ(work_out({{{"long enough", hash.substr(0, 40)}}}).refusal, ErrorCode::Unavailable);
}

}  // namespace
}  // namespace gomoku::server
