#include <gtest/gtest.h>

#include <iostream>

#include "server/core/tournaments/pairing/swiss.hpp"
#include "tests/server/pairing/swiss_arbiter.hpp"

namespace gomoku::pairing {
namespace {

constexpr std::size_t most_for_brute_force = 9;

/// Plays seeded events, in which players enter late, pause, come back, withdraw and forfeit.
class SwissProperties : public testing::Test {
protected:
    void play_event(int seed, int players, int rounds) {
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << players << " players");
        Dice dice(seed);
        history_ = event_of(TournamentFormat::Swiss, players, seed);
        for (Entrant& entrant : history_.entrants)
            entrant.rating = dice.one_in(2) ? 0 : 1000 + dice.below(1000);
        arbiter_ = {};
        ++events_seen;
        while (history_.round < rounds && !HasFailure()) {
            arbiter_.cards.resize(history_.entrants.size());
            auto round = pair_swiss(history_);
            check(round);
            if (!round) return;
            if (history_.round == 1) {
                EXPECT_EQ(round, pair_swiss(history_));
            }
            for (Board& board : round->boards) board.result = dice.result();
            add_paired_round(history_, *round);
            arbiter_.record(*round);
            if (seed % 4 != 0) come_and_go(dice);
        }
    }

    void TearDown() override {
        std::cout << events_seen << " events, " << rounds_seen << " rounds, " << brute_forced_seen
                  << " by brute force, " << dead_ends_seen << " dead ends, " << byes_moved_up_seen
                  << " byes moved up\n";
    }

    int events_seen = 0;
    int rounds_seen = 0;
    int brute_forced_seen = 0;
    int dead_ends_seen = 0;
    int byes_moved_up_seen = 0;

private:
    void come_and_go(Dice& dice) {
        for (Entrant& entrant : history_.entrants) {
            if (entrant.status != EntrantStatus::Active) {
                if (dice.one_in(3)) entrant.status = EntrantStatus::Active;
            } else if (dice.one_in(20)) {
                entrant.status = std::array{EntrantStatus::Paused, EntrantStatus::NoShow,
                                            EntrantStatus::Withdrawn, EntrantStatus::Removed}[dice.below(4)];
            }
        }
        if (dice.one_in(4)) history_.entrants.emplace_back();
    }

    /// The lowest scorer first, and of equals the lowest placed.
    std::vector<int> active_from_the_bottom() const {
        const Standings standings = standings_of(history_);
        std::vector<std::array<int, 3>> keyed;
        for (const Row& row : standings.rows) {
            const int half_points = arbiter_.cards[row.entrant].half_points;
            EXPECT_EQ(2 * row.score, half_points);
            if (history_.entrants[row.entrant].status != EntrantStatus::Active) continue;
            keyed.push_back({half_points, -standings.places[row.entrant], row.entrant});
        }
        std::sort(keyed.begin(), keyed.end());
        std::vector<int> active;
        active.reserve(keyed.size());
        for (const auto& key : keyed) active.push_back(key[2]);
        return active;
    }

    void check(const std::optional<Round>& round) {
        const std::vector<int> active = active_from_the_bottom();
        if (round) check_legal(*round, active);
        ++(round ? rounds_seen : dead_ends_seen);
        if (active.size() < 2) {
            EXPECT_FALSE(round);
        } else if (active.size() <= most_for_brute_force) {
            check_by_brute_force(round, active);
        } else if (std::ssize(active) > 2 * history_.round + 2) {
            ASSERT_TRUE(round) << "with so few met, a round always exists";
            if (round->bye) {
                EXPECT_EQ(round->bye->player, lowest_without_a_bye(active));
            }
        }
        if (round) check_no_exchange_is_better(round->boards);
    }

    int lowest_without_a_bye(const std::vector<int>& active) const {
        return *std::ranges::find_if(active, [&](int player) { return !arbiter_.cards[player].had_bye; });
    }

    void check_legal(const Round& round, const std::vector<int>& active) const {
        std::multiset<int> seated;
        for (const Board& board : round.boards) {
            EXPECT_EQ(board.round, history_.round + 1);
            EXPECT_FALSE(arbiter_.cards[board.players[0]].met.contains(board.players[1]));
            seated.insert(board.players.begin(), board.players.end());
        }
        if (round.bye) {
            EXPECT_FALSE(arbiter_.cards[round.bye->player].had_bye);
            seated.insert(round.bye->player);
        }
        EXPECT_EQ(seated, std::multiset<int>(active.begin(), active.end()));
    }

    void check_by_brute_force(const std::optional<Round>& round, const std::vector<int>& active) {
        ++brute_forced_seen;
        std::optional<Faults> fewest;
        std::optional<int> bye;
        if (active.size() % 2 == 0) fewest = arbiter_.fewest_faults(active);
        for (std::size_t index = 0; active.size() % 2 == 1 && !fewest && index < active.size(); ++index) {
            bye = active[index];
            std::vector<int> others = active;
            std::erase(others, *bye);
            if (!arbiter_.cards[*bye].had_bye) fewest = arbiter_.fewest_faults(others);
        }
        ASSERT_EQ(round.has_value(), fewest.has_value());
        if (!round) return;
        if (bye) {
            EXPECT_EQ(round->bye.value().player, *bye);
            byes_moved_up_seen += *bye != lowest_without_a_bye(active);
        }
        Faults faults;
        for (const Board& board : round->boards) faults = faults + faults_of(board);
        EXPECT_EQ(faults, *fewest);
    }

    /// Each board is tried with the next, and with one far away.
    void check_no_exchange_is_better(const std::vector<Board>& boards) const {
        for (std::size_t upper = 0; upper < boards.size(); ++upper) {
            for (const std::size_t lower : {upper + 1, upper + 1 + boards.size() / 3}) {
                if (lower >= boards.size()) continue;
                const auto [a, b] = boards[upper].players;
                const auto [c, d] = boards[lower].players;
                EXPECT_EQ(faults_of(boards[upper]) + faults_of(boards[lower]),
                          arbiter_.fewest_faults({a, b, c, d}));
            }
        }
    }

    Faults faults_of(const Board& board) const {
        return arbiter_.faults_of(board.players[0], board.players[1]);
    }

    History history_;
    SwissArbiter arbiter_;
};

TEST_F(SwissProperties, SmallFieldsGetTheBestRoundUntilNoneIsLegal) {
    for (int seed = 0; seed < 2400 && !HasFailure(); ++seed) play_event(seed, 2 + seed / 4 % 8, 10);
    EXPECT_GT(dead_ends_seen, 1000);
    EXPECT_GT(byes_moved_up_seen, 10);
}

TEST_F(SwissProperties, ClubFieldsKeepTheRules) {
    for (int seed = 0; seed < 450 && !HasFailure(); ++seed) play_event(seed, 10 + seed % 31, 3 + seed % 9);
}

TEST_F(SwissProperties, FieldsOfEverySizeUpTo200KeepTheRules) {
    for (int players = 41; players <= 200 && !HasFailure(); ++players)
        play_event(players, players, 3 + players % 7);
}

}  // namespace
}  // namespace gomoku::pairing
