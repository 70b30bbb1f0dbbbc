#pragma once

#include <optional>

#include "client/web/wasm/js.hpp"
#include "common/rules/rule_set.hpp"

namespace gomoku::page {

/// The weights are not in the module. A call that searches with the network returns this first, if it is set,
/// and the worker then fetches them and makes the call again.
std::optional<js::Value> missing_network(Rules rules, int size);

}  // namespace gomoku::page
