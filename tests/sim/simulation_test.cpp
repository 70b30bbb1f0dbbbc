#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

#include "tests/sim/world.hpp"

namespace gomoku::sim {
namespace {

constexpr std::uint64_t runs_that_meet_everything = 30;
#ifdef NDEBUG
constexpr std::uint64_t usual_runs = runs_that_meet_everything;
#else
constexpr std::uint64_t usual_runs = 2;
#endif

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
    const char* text = std::getenv(name);
    return text == nullptr ? otherwise : std::stoull(text);
}

TEST(Simulation, NothingPromisedIsLostOrDoubledAndEveryClientEndsInStep) {
    const std::uint64_t first = number_from_environment("GOMOKU_SEED", 1);
    const std::uint64_t runs = number_from_environment("GOMOKU_RUNS", usual_runs);
    std::map<std::string, int> totals;
    for (std::uint64_t seed = first; seed < first + runs && !HasFailure(); ++seed) {
        SCOPED_TRACE("replay with GOMOKU_SEED=" + std::to_string(seed) + " GOMOKU_RUNS=1");
        try {
            World world(seed);
            world.suffer(15'000);
            world.calm_down_and_audit();
            totals["moves"] += world.ledger().promised_moves();
            totals["rated games"] += world.rated_games();
            totals["resent moves"] += world.ledger().resent_moves();
            totals["dropped links"] += world.troubles().dropped_links;
            totals["failed commits"] += world.troubles().failed_commits;
            totals["crashes before a commit"] += world.troubles().crashes_before_commit;
            totals["crashes between commit and reply"] += world.troubles().crashes_after_commit;
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
        }
    }
    for (const auto& [what, count] : totals) {
        std::cout << count << ' ' << what << '\n';
        EXPECT_TRUE(count > 0 || runs < runs_that_meet_everything) << "the runs met no " << what;
    }
}

}  // namespace
}  // namespace gomoku::sim
