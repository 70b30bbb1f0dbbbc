#pragma once

#include "server/core/store.hpp"

namespace gomoku::server {

/// A store across a network, where another server may be standing by. That one takes over unless a batch is
/// committed every heartbeat.
class SharedStore : public Store {
public:
    static constexpr Millis heartbeat{1000};
    /// So many threads may use archive() at once, since a read mostly waits for the network.
    static constexpr int readers = 16;

    /// As of the last commit. Any thread may call this.
    virtual bool has_standby() const = 0;
};

}  // namespace gomoku::server
