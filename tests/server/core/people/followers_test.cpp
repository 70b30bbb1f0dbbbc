#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

using Following = HubTest;

TEST_F(Following, AChangeIsToldOnceAndOnlyToThoseWhoAsked) {
    start();
    const ConnectionId follower = guest();
    const std::vector<std::function<void()>> changes{[&] {
                                                         guest();
                                                         guest();
                                                     },
                                                     [&] { act(white, "rename", {{"name", "Wei"}}); },
                                                     [&] { act(white, "resign"); }, [&] { leave(white); }};
    int told = 0;
    for (const auto& change : changes) {
        act(follower, "list_players", {{"follow", true}});
        act(black, "chat", {{"text", "no change"}});
        pass_time(5s);
        EXPECT_EQ(count(follower, "people_changed"), told);
        change();
        pass_time(5s);
        guest();
        pass_time(5s);
        EXPECT_EQ(count(follower, "people_changed"), ++told);
    }
    EXPECT_EQ(count(black, "people_changed"), 0);
}

}  // namespace
}  // namespace gomoku::server
