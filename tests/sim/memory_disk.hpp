#pragma once

#include <sqlite3.h>

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "tests/sim/dice.hpp"

namespace gomoku::sim {

struct DiskFile;

/// SQLite's default file system while it exists. It is in memory, and keeps what was synced apart from what
/// was only written. It serves one thread, which leaves no transaction open between calls to the store.
class MemoryDisk {
public:
    enum class Trouble : std::uint8_t {
        FailedWrite,
        FailedSync,
        Death,  ///< The process is gone, so nothing more is written until recover().
    };

    explicit MemoryDisk(Dice& dice);
    ~MemoryDisk();
    MemoryDisk(const MemoryDisk&) = delete;
    MemoryDisk& operator=(const MemoryDisk&) = delete;

    /// The trouble strikes once, after this many more writes or syncs of its kind have gone well.
    void plan(Trouble trouble, std::size_t after) { plan_ = {trouble, after}; }
    bool has_plan() const { return plan_.has_value(); }
    void cancel_plan() { plan_.reset(); }

    void kill() { is_dead_ = true; }
    /// Call with no file open. After a loss of power, each write that was not synced may or may not be there.
    void recover(bool power_was_lost);
    /// From now on a sync reports success and does nothing.
    void ignore_syncs() { ignores_syncs_ = true; }

    // These serve SQLite's calls.
    bool may_write() { return goes_well(Trouble::FailedWrite); }
    bool sync(DiskFile& file);
    std::shared_ptr<DiskFile> open(const char* name);
    bool has(const char* name) const;
    bool remove(const char* name);

private:
    struct Plan {
        Trouble trouble;
        std::size_t after;
    };

    bool goes_well(Trouble operation);

    Dice& dice_;
    sqlite3_vfs* usual_vfs_;
    sqlite3_vfs vfs_;
    std::map<std::string, std::shared_ptr<DiskFile>, std::less<>> files_;
    std::optional<Plan> plan_;
    bool is_dead_ = false;
    bool ignores_syncs_ = false;
};

}  // namespace gomoku::sim
