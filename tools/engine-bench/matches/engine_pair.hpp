#pragma once

#include <array>
#include <list>

#include "common/engine/board/knowledge.hpp"
#include "common/engine/nnue/network.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {

/// Two engines in this process, each with the network or the tables that the options give it.
class EnginePair {
public:
    explicit EnginePair(const TuneOptions& options);

    /// The settings that go with the first's or the second's way of judging.
    engine::Tuning usual_tuning(int player) const {
        return networks_[player] ? engine::network_tuning : engine::Tuning{};
    }

    /// Plays an opening both ways, and returns the first's half-points in each game. Threads may share it.
    std::array<int, 2> play_pair(int number, const engine::Tuning& first, const engine::Tuning& second) const;

private:
    const TuneOptions& options_;
    Variant variant_;
    std::array<const engine::Network*, 2> networks_{};
    std::array<const engine::Knowledge*, 2> knowledge_{};
    std::list<std::unique_ptr<engine::Network>> read_networks_;
    std::list<engine::Knowledge> read_knowledge_;
};

}  // namespace gomoku::bench
