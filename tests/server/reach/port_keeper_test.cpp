#include "server/reach/port_keeper.hpp"

#include <gtest/gtest.h>

#include "tests/server/reach/fake_router.hpp"

namespace gomoku::server::reach {
namespace {

using namespace std::chrono_literals;

class PortKeeperTest : public testing::Test {
protected:
    PortKeeperTest() {
        nat_pmp->speaks_nat_pmp = nat_pmp->is_silent = true;
        start(15150);
    }

    /// An earlier keeper vanishes, as in a crash.
    void start(Port port) {
        const auto search = [this](Protocol protocol, const Site&) {
            ++searches;
            during_search();
            const auto& router = protocol == Protocol::Upnp ? upnp : nat_pmp;
            return router->is_silent ? nullptr : router;
        };
        keeper.emplace(port, search, stop.get_token());
        tend_at = now;
    }

    /// Returns where the server is then said to be, or "" if it is not open.
    std::string after(Seconds time) {
        for (const Seconds end = now + time;; ++now) {
            if (now >= tend_at) tend_at = now + keeper->tend(site, now);
            if (now == end) break;
        }
        const ReachStatus& status = keeper->status();
        return status.state == ReachStatus::State::Open ? status.address + ":" + std::to_string(status.port)
                                                        : "";
    }

    ReachProblem problem_after(Seconds time) {
        EXPECT_EQ(after(time), "");
        return keeper->status().problem;
    }

    void expect_no_gap(const FakeRouter& router, Seconds time) {
        for (const Seconds end = now + time; now < end;) {
            ASSERT_EQ(after(1s), "203.0.113.7:15150");
            ASSERT_GT(router.table.at(15150).ends_at - now,
                      std::min(router.longest_lease, Seconds(20min)) / 3);
        }
    }

    void use_nat_pmp() {
        upnp->is_silent = true;
        nat_pmp->is_silent = false;
    }

    Seconds now = 24h;
    Seconds tend_at = now;
    Site site{.address = parse_ipv4("192.168.1.20"), .gateway = parse_ipv4("192.168.1.1")};
    std::shared_ptr<FakeRouter> upnp = std::make_shared<FakeRouter>(now);
    std::shared_ptr<FakeRouter> nat_pmp = std::make_shared<FakeRouter>(now);
    int searches = 0;
    std::function<void()> during_search = [] {};
    std::stop_source stop;
    std::optional<PortKeeper> keeper;
};

TEST_F(PortKeeperTest, LeasesRenewsAtHalfTimeAndRemoves) {
    EXPECT_EQ(keeper->status().state, ReachStatus::State::Asking);
    EXPECT_EQ(after(0s), "203.0.113.7:15150");
    EXPECT_EQ(upnp->table.at(15150).ends_at, now + 20min);
    EXPECT_TRUE(keeper->may_have_mapping());
    expect_no_gap(*upnp, 1h);
    EXPECT_EQ(upnp->grants, 7);
    EXPECT_EQ(searches, 1);
    keeper->remove_mapping();
    EXPECT_TRUE(upnp->table.empty());
}

TEST_F(PortKeeperTest, RenewsByNatPmpNoMoreOften) {
    use_nat_pmp();
    after(0s);
    expect_no_gap(*nat_pmp, 1h);
    EXPECT_EQ(nat_pmp->grants, 7);
    keeper->remove_mapping();
    EXPECT_TRUE(nat_pmp->table.empty());
}

TEST_F(PortKeeperTest, RenewsAShortenedLeaseInTimeButNeverFloods) {
    upnp->longest_lease = 40s;
    expect_no_gap(*upnp, 5min);
    upnp->longest_lease = 1s;
    upnp->grants = 0;
    after(1min);
    EXPECT_LE(upnp->grants, 12);
}

TEST_F(PortKeeperTest, RenewsOnARouterThatTakesThatForAClash) {
    upnp->refuses_renewals = true;
    expect_no_gap(*upnp, 30min);
    EXPECT_EQ(upnp->table.size(), 1U);
}

TEST_F(PortKeeperTest, TakesAPermanentMappingIfThereIsNoOtherKind) {
    upnp->has_no_leases = true;
    EXPECT_EQ(after(1h), "203.0.113.7:15150");
    EXPECT_EQ(upnp->grants, 1);
    keeper->remove_mapping();
    EXPECT_TRUE(upnp->table.empty());
}

TEST_F(PortKeeperTest, PassesOverPortsThatAreTakenOrForbidden) {
    upnp->table[15150] = {Holder::SomeoneElse};
    upnp->allows = [](Port port) { return port != 15151; };
    EXPECT_EQ(after(0s), "203.0.113.7:15152");
    keeper->remove_mapping();
    EXPECT_EQ(upnp->table.size(), 1U);
    EXPECT_EQ(upnp->holder(15150), Holder::SomeoneElse);
}

TEST_F(PortKeeperTest, OtherPortsAreNeitherReservedNorPastTheEnd) {
    upnp->table = {{65535, {Holder::SomeoneElse}}, {80, {Holder::SomeoneElse}}};
    start(65535);
    EXPECT_EQ(after(0s), "203.0.113.7:1024");
    start(80);
    after(0s);
    EXPECT_GE(keeper->status().port, 1024);
}

TEST_F(PortKeeperTest, KeepsThePortThatTheRouterChose) {
    use_nat_pmp();
    nat_pmp->table[15150] = {Holder::SomeoneElse, now + 1min};
    EXPECT_EQ(after(30min), "203.0.113.7:15151");
}

TEST_F(PortKeeperTest, WaitsForTheInsidePortIfNoOtherIsAllowed) {
    upnp->allows = [](Port port) { return port == 15150; };
    upnp->table[15150] = {Holder::SomeoneElse, now + 10min};
    EXPECT_EQ(problem_after(0s), ReachProblem::RouterRefuses);
    EXPECT_EQ(after(15min), "203.0.113.7:15150");
}

TEST_F(PortKeeperTest, ReusesWhatACrashLeft) {
    upnp->table[15150] = {Holder::SomeoneElse};
    after(0s);
    upnp->table.erase(15150);
    start(15150);
    EXPECT_EQ(after(0s), "203.0.113.7:15151");
    keeper->remove_mapping();
    EXPECT_TRUE(upnp->table.empty());
}

TEST_F(PortKeeperTest, UsesAMappingMadeByHandAndLeavesItAlone) {
    upnp->table[15150] = {Holder::SomeoneForUs};
    EXPECT_EQ(after(1h), "203.0.113.7:15150");
    keeper->remove_mapping();
    EXPECT_EQ(upnp->holder(15150), Holder::SomeoneForUs);
}

TEST_F(PortKeeperTest, MapsAgainWithinAMinuteOfARestart) {
    for (const auto& router : {upnp, nat_pmp}) {
        after(2min);
        router->restart();
        EXPECT_EQ(after(1min), "203.0.113.7:15150");
        EXPECT_EQ(router->holder(15150), Holder::Us);
        use_nat_pmp();
    }
}

TEST_F(PortKeeperTest, LeavesAPortThatAnotherGotAfterARestart) {
    after(0s);
    upnp->table[15150] = {Holder::SomeoneElse};
    EXPECT_EQ(after(1min), "203.0.113.7:15151");
    upnp->table[15151] = {Holder::SomeoneElse};
    keeper->remove_mapping();
    EXPECT_EQ(upnp->holder(15150), Holder::SomeoneElse);
    EXPECT_EQ(upnp->holder(15151), Holder::SomeoneElse);
}

TEST_F(PortKeeperTest, FollowsTheOutsideAddress) {
    after(0s);
    upnp->outside_address = parse_ipv4("198.51.100.2");
    EXPECT_EQ(after(1min), "198.51.100.2:15150");
    EXPECT_EQ(upnp->grants, 2);
    upnp->outside_address = parse_ipv4("100.64.0.2");
    EXPECT_EQ(problem_after(1min), ReachProblem::SharedAddress);
    EXPECT_TRUE(upnp->table.empty());
}

TEST_F(PortKeeperTest, KeepsTheLinkThroughAShortSilenceOnly) {
    after(0s);
    upnp->is_silent = true;
    EXPECT_EQ(after(170s), "203.0.113.7:15150");
    EXPECT_EQ(problem_after(15s), ReachProblem::NoRouter);
    upnp->is_silent = false;
    keeper->remove_mapping();
    EXPECT_TRUE(upnp->table.empty());
}

TEST_F(PortKeeperTest, KeepsTryingSlowly) {
    upnp->is_silent = true;
    EXPECT_EQ(problem_after(1h), ReachProblem::NoRouter);
    EXPECT_FALSE(keeper->may_have_mapping());
    EXPECT_LE(searches, 2 * 17);
    upnp->is_silent = false;
    EXPECT_EQ(after(5min), "203.0.113.7:15150");
}

TEST_F(PortKeeperTest, TriesNatPmpWhenUpnpRefuses) {
    upnp->allows = [](Port) { return false; };
    nat_pmp->is_silent = false;
    EXPECT_EQ(after(0s), "203.0.113.7:15150");
    EXPECT_EQ(nat_pmp->holder(15150), Holder::Us);
}

TEST_F(PortKeeperTest, AsksOnceIfTheRouterLooksForAPortItself) {
    use_nat_pmp();
    int asked = 0;
    nat_pmp->allows = [&](Port) { return ++asked < 0; };
    EXPECT_EQ(problem_after(0s), ReachProblem::RouterRefuses);
    EXPECT_EQ(asked, 1);
}

TEST_F(PortKeeperTest, TellsTheMoreTellingOfTwoAnswersAndMapsNothing) {
    nat_pmp->is_silent = false;
    nat_pmp->uplink = RouterState::Uplink::Down;
    upnp->outside_address = nat_pmp->outside_address = 0;
    site.ipv6 = "2001:db8::5";
    EXPECT_EQ(problem_after(0s), ReachProblem::RouterBehindRouter);
    EXPECT_EQ(keeper->status().ipv6, "2001:db8::5");
    EXPECT_EQ(upnp->grants + nat_pmp->grants, 0);
}

TEST_F(PortKeeperTest, AsksNobodyWhereNoRouterCanHelp) {
    const Site home = site;
    site = {.is_loopback = true};
    EXPECT_EQ(problem_after(1min), ReachProblem::ListensOnLoopback);
    site = {};
    EXPECT_EQ(problem_after(1min), ReachProblem::NoRouter);
    site = {.address = parse_ipv4("100.64.0.9")};
    EXPECT_EQ(problem_after(1min), ReachProblem::SharedAddress);
    site = {.address = parse_ipv4("198.51.100.2"), .gateway = parse_ipv4("198.51.100.1")};
    EXPECT_EQ(after(1min), "198.51.100.2:15150");
    EXPECT_EQ(searches, 0);
    site = home;
    EXPECT_EQ(after(15s), "203.0.113.7:15150");
}

TEST_F(PortKeeperTest, SendsNothingToTheRouterOfANetworkThatItHasLeft) {
    after(0s);
    const auto left = std::exchange(upnp, std::make_shared<FakeRouter>(now));
    left->requests = 0;
    site = {.address = parse_ipv4("10.0.0.5"), .gateway = parse_ipv4("10.0.0.1")};
    after(15s);
    EXPECT_EQ(upnp->holder(15150), Holder::Us);
    EXPECT_EQ(left->requests, 0);
}

TEST_F(PortKeeperTest, MapsNothingOnceStopped) {
    during_search = [this] { stop.request_stop(); };
    after(0s);
    EXPECT_EQ(upnp->grants, 0);
    EXPECT_EQ(searches, 1);
    EXPECT_FALSE(keeper->may_have_mapping());
}

}  // namespace
}  // namespace gomoku::server::reach
