#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "common/platform.hpp"
#include "common/rules/clock.hpp"

namespace gomoku::engine {

/// Counts a search's nodes and says when it must end.
class Budget {
public:
    Budget(std::optional<Millis> time, std::optional<std::int64_t> nodes, StopToken stop)
        : time_(time), node_limit_(nodes.value_or(INT64_MAX)), stop_(std::move(stop)) {}

    std::int64_t nodes() const { return nodes_; }
    bool spent() const { return spent_; }

    void count(int nodes) {
        nodes_ += nodes;
        if (nodes_ >= next_look_) look();
    }

    std::chrono::steady_clock::duration elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    static constexpr std::int64_t nodes_between_looks = 256;

    void look() {
        next_look_ = std::min(nodes_ + nodes_between_looks, node_limit_);
        spent_ = nodes_ >= node_limit_ || stop_.stop_requested() || (time_ && elapsed() >= *time_);
    }

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<Millis> time_;
    std::int64_t node_limit_;
    StopToken stop_;
    std::int64_t nodes_ = 0;
    std::int64_t next_look_ = 0;
    bool spent_ = false;
};

}  // namespace gomoku::engine
