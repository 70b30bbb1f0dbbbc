#pragma once

#include <functional>
#include <vector>

#include "server/core/effects.hpp"
#include "server/core/limits.hpp"
#include "server/core/store.hpp"

namespace gomoku::sim {

/// Makes a sound server look faulty from outside, to show that a check can fail. The default plants nothing.
struct PlantedFault {
    /// These change what the core is given. The checks see the original.
    std::function<void(server::Limits&)> limits = [](auto&) {};
    std::function<void(proto::Request&)> request = [](auto&) {};
    bool hides_dropped_links = false;

    /// These change what the core puts out, before the checks see it.
    std::function<void(server::Batch&)> batch = [](auto&) {};
    std::function<void(std::vector<server::Effect>&)> effects = [](auto&) {};

    /// These make the store or its disk lie.
    std::function<void(server::Store&, const server::Batch&)> commit = [](auto& store, const auto& writes) {
        store.commit(writes);
    };
    bool disk_ignores_syncs = false;
};

}  // namespace gomoku::sim
