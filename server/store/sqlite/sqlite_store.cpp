#include "server/store/sqlite/sqlite_store.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "server/store/sql/batch_writes.hpp"
#include "server/store/sql/sql_archive.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/files/log_control.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {
namespace {

class SqliteStore final : public Store {
public:
    explicit SqliteStore(const std::filesystem::path& file)
        : sql_(open_for_writing(file)), reader_(connect_to_read(file)), archive_(make_archive(*reader_)) {
        keep_log_on_close(sql_.database(), false);
        // A crash may have come between an erasure and the emptying of the log.
        log_holds_erased_rows_ = !empty_the_log(sql_.database());
    }

    /// A database that is marked as having no log is never mixed with one, should a copy of it be put back
    /// over a crashed folder. The mark is not made while another program has the file open.
    ~SqliteStore() override {
        reader_.reset();
        sql_.database().tryExec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
    }

    Archive& archive() override { return *archive_; }

    void commit(const Batch& batch) override {
        bool may_be_in_the_log = false;
        try {
            sql_.run("BEGIN IMMEDIATE");
            store_batch(sql_, batch);
            may_be_in_the_log = true;
            sql_.run("COMMIT");
        } catch (const StoreFailure& failure) {
            sql_.database().tryExec("ROLLBACK");
            if (may_be_in_the_log) cut_from_the_log(failure);
            // If it was the log that could not grow, this lets the next commit start it over.
            sql_.database().tryExec("PRAGMA wal_checkpoint(PASSIVE)");
            throw;
        }
        clear_erased_rows(batch);
    }

    void stop_waiting() override { may_wait_ = false; }

private:
    void cut_from_the_log(const StoreFailure& failure) {
        for (bool is_first_try = true; !cut_uncommitted_frames(sql_.database()); is_first_try = false) {
            if (!may_wait_) throw CommitInDoubt(failure.what());
            if (is_first_try)
                spdlog::error("{}; games stand still until the disk works again", failure.what());
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    void clear_erased_rows(const Batch& batch) {
        const auto ends_an_erasure = [](const Write& change) {
            const auto* progress = std::get_if<write::CleanupProgress>(&change);
            return std::holds_alternative<write::EndErasure>(change) ||
                   std::holds_alternative<write::RemoveLine>(change) ||
                   std::holds_alternative<write::RemoveNotes>(change) ||
                   (progress != nullptr && progress->cleanup.kind == Cleanup::Kind::RemoveLines &&
                    !progress->below);
        };
        const auto now = std::chrono::steady_clock::now();
        if (std::ranges::none_of(batch, ends_an_erasure) && (!log_holds_erased_rows_ || now < next_try_))
            return;
        log_holds_erased_rows_ = !empty_the_log(sql_.database());
        // Pages in memory still have their unused space as it was, and would bring it back to the log.
        sql_.database().tryExec("PRAGMA shrink_memory");
        next_try_ = now + std::chrono::seconds(1);
    }

    Statements sql_;
    std::optional<Statements> reader_;  ///< A connection of its own never waits for a commit.
    std::unique_ptr<Archive> archive_;
    std::atomic<bool> may_wait_ = true;
    bool log_holds_erased_rows_ = false;
    std::chrono::steady_clock::time_point next_try_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& file) try {
    return std::make_unique<SqliteStore>(file);
} catch (...) {
    report_failure(file);
}

}  // namespace gomoku::server
