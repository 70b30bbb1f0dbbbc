#include "client/session/cues.hpp"

#include <gmock/gmock.h>

namespace gomoku::client {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

class CuesTest : public ::testing::Test {
protected:
    std::vector<Cue> heard(Millis now = 0ms, std::optional<int> seat = 0) {
        return watcher.look(RoomView::from(state, seat, 0ms).value(), "me", false, now);
    }

    proto::Snapshot state{.code = "ROOM",
                          .settings = {.clock = TimeControl{60s}},
                          .game = proto::GameState{.moves = {Point{7, 7}}, .turn = proto::Turn{}},
                          .chat = {{.id = "1", .from = {"them"}, .text = "hello"}}};
    CueWatcher watcher;
};

TEST_F(CuesTest, OnlyNewsFromOthersSounds) {
    EXPECT_THAT(heard(), IsEmpty());
    state.game->moves.emplace_back(Point{8, 8});
    state.chat.push_back({.id = "2", .from = {"them"}, .text = "again"});
    EXPECT_THAT(heard(), ElementsAre(Cue::Stone, Cue::Chat));
    state.game->moves.pop_back();
    state.chat.push_back({.id = "3", .from = {"me"}, .text = "mine"});
    EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(CuesTest, OnesOwnClockWarnsOnce) {
    state.game->turn->clock = {60s, 5s};
    heard();
    EXPECT_THAT(heard(49s), IsEmpty());
    EXPECT_THAT(heard(51s), ElementsAre(Cue::LowTime));
    EXPECT_THAT(heard(52s), IsEmpty());
}

TEST_F(CuesTest, ByoYomiWarnsNearTheEndOfEachPeriodAndNotBefore) {
    state.settings.clock = TimeControl{.base = 60s, .periods = 2, .period = 30s};
    state.game->turn->clock = {120s, 120s};
    heard();
    EXPECT_THAT(heard(59s), IsEmpty());
    EXPECT_THAT(heard(81s), ElementsAre(Cue::LowTime));
    EXPECT_THAT(heard(91s), IsEmpty());
    EXPECT_THAT(heard(111s), ElementsAre(Cue::LowTime));
}

TEST_F(CuesTest, TheResultSoundsAsItIsForThePlayer) {
    for (const auto& [winner, cue] :
         {std::pair{std::optional(0), Cue::Win}, {1, Cue::Loss}, {std::nullopt, Cue::Draw}}) {
        state.game->result.reset();
        heard();
        state.game->result = proto::Result{.seat = winner};
        EXPECT_THAT(heard(), ElementsAre(cue));
        EXPECT_THAT(heard(), IsEmpty());
    }
}

}  // namespace
}  // namespace gomoku::client
