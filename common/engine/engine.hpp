#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "common/engine/board/threat.hpp"
#include "common/engine/eval/score.hpp"
#include "common/engine/search/corrections.hpp"
#include "common/engine/search/hash_table.hpp"
#include "common/engine/search/tuning.hpp"
#include "common/platform.hpp"
#include "common/rules/clock.hpp"
#include "common/rules/game.hpp"

namespace gomoku::engine {

struct Knowledge;
struct Network;

/// A search ends at the first limit that it meets, or once the result is forced.
struct Limits {
    std::optional<Millis> time;
    std::optional<std::int64_t> nodes;  ///< On the first thread.
    std::optional<int> depth;
    int threads = 1;
    /// Each move gets a random bonus of up to `noise`, drawn from `seed`.
    int noise = 0;
    std::uint64_t seed = 0;
    /// Answer as soon as the move is settled. Turn it off when the score matters too.
    bool move_only = false;
    /// With `move_only`: what a move should take on a clock. An easy one takes less, and a hard one up to
    /// `time`.
    std::optional<Millis> usual_time;
};

struct Analysis {
    Move best;      ///< A pass only where no point is legal.
    int score = 0;  ///< For the side to move: see score.hpp.
    int depth = 0;
    std::int64_t nodes = 0;
    std::vector<Point> line;  ///< The play that it expects, from `best` on.
};

/// The searching player, for every rule set but tic-tac-toe. One caller at a time.
/// On one thread and with no time limit, the same calls since forget() give the same answers.
class Engine {
public:
    static constexpr std::size_t default_table_bytes = std::size_t{16} << 20;

    explicit Engine(std::size_t table_bytes = default_table_bytes) : table_(table_bytes) {}

    /// Finds the next stone of an unfinished game; among `choices`, which must be legal, if there are any.
    Analysis analyse(const Game& game, const Limits& limits, const StopToken& stop = {},
                     std::span<const Point> choices = {});

    void forget() {
        table_.clear();
        corrections_.clear();
    }

    /// Judges by the fitted tables, also where a network is stronger.
    void use_tables() { network_ = nullptr; }

    /// For experiments. What is passed must be for the rules played, and outlive the engine.
    void use(const Network& network) { network_ = &network; }
    void use(const Knowledge& knowledge) {
        knowledge_ = &knowledge;
        use_tables();
    }
    void use(const Tuning& tuning) { tuning_ = tuning; }

private:
    HashTable table_;
    std::vector<Corrections> corrections_;  ///< By thread.
    // Each is the built-in one unless it is set.
    std::optional<Tuning> tuning_;
    std::optional<const Network*> network_;
    const Knowledge* knowledge_ = nullptr;
};

inline constexpr int max_threads = 64;

/// Limits::threads for a search that has the machine to itself.
inline int threads_for_all_cores() {
    return std::clamp(core_count(), 1, max_threads);
}

/// Limits::noise for the first few moves, so that a player can't win every game with one line.
int noise_for_variety(const Game& game);

/// Builds the tables for `rules` now, so that the first search need not.
void prepare(Rules rules);

}  // namespace gomoku::engine
