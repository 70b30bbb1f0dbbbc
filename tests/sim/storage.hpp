#pragma once

#include <memory>

#include "server/core/store.hpp"
#include "tests/sim/memory_disk.hpp"

namespace gomoku::sim {

/// A real store, and the faults that can strike beneath it.
class Storage {
public:
    using Trouble = MemoryDisk::Trouble;

    virtual ~Storage() = default;

    virtual server::Store& store() = 0;
    /// As after a crash of the server. The first call makes the store.
    virtual void reopen(bool power_is_lost) = 0;
    /// The trouble is for the next commit. `after` is how many writes go well first.
    virtual void plan(Trouble trouble, std::size_t after) = 0;
    /// False once it has struck.
    virtual bool has_plan() const = 0;
    virtual void cancel_plan() = 0;
};

/// SQLite on a disk in memory or, under tests/support/postgres.py, PostgreSQL behind a link that can be cut.
std::unique_ptr<Storage> make_storage(Dice& dice, bool disk_ignores_syncs);

}  // namespace gomoku::sim
