#pragma once

#include <string>

#include "common/engine/eval/weights.hpp"

// The format of fitted_weights.inc. Both functions throw std::runtime_error.

namespace gomoku::bench {

using WeightsByRole = std::array<engine::Weights, engine::role_count>;

void write_weights(const std::string& path, const WeightsByRole& by_role);
WeightsByRole read_weights(const std::string& path);

}  // namespace gomoku::bench
