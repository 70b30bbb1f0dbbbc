#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/web/wasm/js.hpp"
#include "common/records/read.hpp"

namespace gomoku::page {

/// The last file that was read is kept, and a request leaves the `content` out if it means that one.
std::shared_ptr<records::Reading> reading_of(js::Value file);

/// A place in a file or in a played game.
struct Source {
    std::shared_ptr<const std::vector<records::Record>> games;
    std::size_t index = 0;
    records::NodeId node = records::root_node;

    const records::Record& record() const { return (*games)[index]; }
};

/// Empty if there is no such game or node.
std::optional<Source> source_from(js::Value request);

}  // namespace gomoku::page
