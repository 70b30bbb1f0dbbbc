#include "tests/sim/storage.hpp"

#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/database_relay.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scratch_schema.hpp"

namespace gomoku::sim {
namespace {

class SqliteStorage final : public Storage {
public:
    SqliteStorage(Dice& dice, bool ignores_syncs) : disk_(dice), ignores_syncs_(ignores_syncs) {}

    server::Store& store() override { return *store_; }
    void reopen(bool power_is_lost) override {
        disk_.kill();
        store_.reset();
        disk_.recover(power_is_lost);
        store_ = server::open_sqlite_store(folder_ / "gomoku.db");
        store_->stop_waiting();
        if (ignores_syncs_) disk_.ignore_syncs();
    }
    void plan(Trouble trouble, std::size_t after) override { disk_.plan(trouble, after); }
    bool has_plan() const override { return disk_.has_plan(); }
    void cancel_plan() override { disk_.cancel_plan(); }

private:
    testing::ScratchFolder folder_;  ///< The store looks at it, but SQLite's files are on `disk_`.
    MemoryDisk disk_;
    bool ignores_syncs_;
    std::unique_ptr<server::Store> store_;
};

/// Each trouble leaves a commit without an answer. The store must find out its outcome, unless it dies.
class PostgresStorage final : public Storage {
public:
    explicit PostgresStorage(Dice& dice) : dice_(dice) {}

    server::Store& store() override { return *store_; }
    void reopen(bool /*power_is_lost*/) override {
        store_.reset();
        store_ = schema_.open_store(relay_.port());
    }
    void plan(Trouble trouble, std::size_t /*after*/) override {
        using enum testing::DatabaseRelay::Cut;
        const bool is_stored = trouble != Trouble::FailedWrite && dice_.one_in(2);
        relay_.plan(is_stored                         ? InTheAnswer
                    : trouble == Trouble::FailedWrite ? InTheRequest
                                                      : BeforeCommit,
                    [this, trouble] {
                        if (trouble == Trouble::Death) store_->stop_waiting();
                    });
    }
    bool has_plan() const override { return relay_.has_plan(); }
    void cancel_plan() override { relay_.plan(std::nullopt); }

private:
    Dice& dice_;
    testing::ScratchSchema schema_;
    testing::DatabaseRelay relay_{testing::ScratchSchema::port()};
    std::unique_ptr<server::Store> store_;
};

}  // namespace

std::unique_ptr<Storage> make_storage(Dice& dice, bool disk_ignores_syncs) {
    if (testing::ScratchSchema::is_wanted()) return std::make_unique<PostgresStorage>(dice);
    return std::make_unique<SqliteStorage>(dice, disk_ignores_syncs);
}

}  // namespace gomoku::sim
