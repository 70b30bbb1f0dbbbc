#include "server/workers/search_schedule.hpp"

#include <gtest/gtest.h>

#include <map>

#include "common/engine/search/timing.hpp"

namespace gomoku::server {
namespace {

/// Games against a level that needs a fixed time for its work, played on a made-up clock. The opponents
/// answer at once, which is the hardest case.
class SimulatedGames {
public:
    static constexpr Millis work{800};
    static constexpr Millis storing{20};  ///< What each move costs the AI's clock outside the search.

    explicit SimulatedGames(std::size_t threads) : schedule_(threads) {}

    void add(int count, std::optional<Millis> clock) { games_.insert(games_.end(), count, {clock}); }

    void play(int moves) {
        for (std::size_t game = 0; game < games_.size(); ++game) ask(game);
        while (true) {
            while (const auto job = schedule_.begin(now_)) {
                const std::optional<Millis> left = job->request.time_left;
                ends_[job->ticket.number] =
                    now_ + (left ? std::min(work, engine::share_of_clock(*left, {})) : work);
            }
            if (ends_.empty()) return;
            const std::size_t game = next_to_end();
            ends_.erase(game);
            schedule_.remove(game);
            const auto took = std::chrono::ceil<Millis>(now_ - games_[game].asked);
            longest_answer = std::max(longest_answer, took);
            std::optional<Millis>& clock = games_[game].clock;
            if (clock) *clock -= took + storing;
            if (clock && *clock < Millis{0}) {
                ++lost_on_time;
            } else if (++games_[game].moves < moves) {
                ask(game);
            }
        }
    }

    int lost_on_time = 0;
    int hurried = 0;
    Millis longest_answer{};

private:
    struct Played {
        std::optional<Millis> clock;
        int moves = 0;
        SearchSchedule::Instant asked;
    };

    /// Two stones for each move, in a pattern that has no five.
    const Game& board_after(int moves) {
        if (!boards_.contains(moves)) {
            gomoku::Setup setup;
            for (int stone = 0; stone < 2 * moves; ++stone) {
                const Point at{stone % 15, stone / 15};
                ((at.column / 2 + at.row) % 2 == 0 ? setup.black : setup.white).push_back(at);
            }
            boards_.emplace(moves, Game({.size = 15, .setup = setup}));
        }
        return boards_.at(moves);
    }

    void ask(std::size_t game) {
        games_[game].asked = now_;
        schedule_.add({{"ROOM", game},
                       board_after(games_[game].moves),
                       {.level = "elite", .time_left = games_[game].clock}},
                      now_);
    }

    /// Moves the clock on to the end of the next search.
    std::size_t next_to_end() {
        const auto first =
            std::ranges::min_element(ends_, {}, [](const auto& entry) { return entry.second; });
        const auto hurry = schedule_.next_hurry();
        const bool is_hurried = hurry && hurry->at < first->second;
        hurried += is_hurried ? 1 : 0;
        now_ = std::max(now_, is_hurried ? hurry->at : first->second);
        return is_hurried ? hurry->number : first->first;
    }

    SearchSchedule schedule_;
    SearchSchedule::Instant now_;
    std::map<int, Game> boards_;
    std::vector<Played> games_;
    std::map<std::uint64_t, SearchSchedule::Instant> ends_;
};

TEST(SearchSchedule, TwoHundredGamesOnShortClocksAllFillTheBoardInTime) {
    SimulatedGames games(4);
    games.add(200, Millis{30'000});
    games.play(113);
    EXPECT_EQ(games.lost_on_time, 0);
    EXPECT_GT(games.hurried, 0);
}

TEST(SearchSchedule, GamesWithNoClockNeitherStarveNorCostOthersTheirTime) {
    SimulatedGames games(4);
    games.add(50, std::nullopt);
    games.add(50, Millis{30'000});
    games.add(1, Millis{3000});
    games.play(40);
    EXPECT_EQ(games.lost_on_time, 0);
    EXPECT_LE(games.longest_answer, Millis{5000} + SimulatedGames::work);
}

TEST(SearchSchedule, NoSearchIsHurriedWhileThereIsAThreadForEach) {
    SimulatedGames games(4);
    games.add(4, Millis{30'000});
    games.play(113);
    EXPECT_EQ(games.hurried, 0);
}

TEST(SearchSchedule, NorWhileTheQueueIsShortEnoughForEachToDoItsWork) {
    SimulatedGames games(4);
    games.add(16, std::nullopt);
    games.play(20);
    EXPECT_EQ(games.hurried, 0);
    EXPECT_EQ(games.longest_answer, 4 * SimulatedGames::work);
}

}  // namespace
}  // namespace gomoku::server
