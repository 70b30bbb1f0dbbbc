#include "server/reach/diagnosis.hpp"

#include <gtest/gtest.h>

#include "server/reach/site.hpp"

namespace gomoku::server::reach {
namespace {

void expect_problem(ReachProblem problem, std::initializer_list<const char*> addresses) {
    for (const char* text : addresses) EXPECT_EQ(problem_with(parse_ipv4(text)), problem) << text;
}

TEST(Diagnosis, GoesByTheOutsideAddress) {
    expect_problem(ReachProblem::None, {"203.0.113.7", "100.63.255.255", "100.128.0.0", "172.32.0.1"});
    expect_problem(ReachProblem::SharedAddress, {"100.64.0.0", "100.127.255.255", "192.0.0.2"});
    expect_problem(ReachProblem::RouterBehindRouter, {"10.0.0.2", "172.16.0.1", "192.168.0.7", "198.19.0.1"});
    expect_problem(ReachProblem::RouterOffline,
                   {"0.0.0.0", "127.0.0.1", "169.254.1.1", "224.0.0.1", "255.255.255.255"});
}

TEST(Diagnosis, GoesByTheUplinkWhenNoAddressIsTold) {
    using enum RouterState::Uplink;
    EXPECT_EQ(problem_with(RouterState{Up}), ReachProblem::RouterBehindRouter);
    EXPECT_EQ(problem_with(RouterState{Down}), ReachProblem::RouterOffline);
    EXPECT_EQ(problem_with(RouterState{Untold}), ReachProblem::RouterRefuses);
    EXPECT_EQ(problem_with(RouterState{Untold, parse_ipv4("203.0.113.7")}), ReachProblem::None);
    EXPECT_EQ(problem_with(RouterState{Down, parse_ipv4("203.0.113.7")}), ReachProblem::RouterOffline);
}

}  // namespace
}  // namespace gomoku::server::reach
