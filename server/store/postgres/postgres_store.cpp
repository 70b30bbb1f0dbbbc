#include "server/store/postgres/postgres_store.hpp"

#include <spdlog/spdlog.h>

#include <thread>

#include "server/store/postgres/referee_lock.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sql/batch_writes.hpp"
#include "server/store/sql/sql_archive.hpp"

namespace gomoku::server {
namespace {

std::pair<std::int64_t, std::int64_t> term_and_commits_in(Row& row) {
    return {row.number(), row.number()};
}

}  // namespace

PostgresStore::PostgresStore(const DatabaseUrl& url, std::unique_ptr<PostgresConnection> writer,
                             std::stop_source stop)
    : url_(url),
      stop_(std::move(stop)),
      readers_(url, stop_.get_token()),
      archive_(make_archive(readers_)),
      writer_(std::move(writer)),
      last_backend_(writer_->backend()) {
    writer_->run("BEGIN");
    migrate(*writer_);
    std::tie(term_, commits_) =
        *writer_->one(term_and_commits_in, "UPDATE referee SET term = term + 1 RETURNING term, commits");
    writer_->run("COMMIT");
    writer_->finish();
    last_answer_ = Steady::now();
}

void PostgresStore::commit(const Batch& batch) {
    transact([&](Sql& sql) { store_batch(sql, batch); });
}

bool PostgresStore::is_replaced() const {
    return has_given_way_ ||
           (has_standby_ && Steady::now() - last_answer_.load() > longest_silence + heartbeat);
}

void PostgresStore::keep_keys(const SharedKeys& keys) {
    transact([&](Sql& sql) { store_keys(sql, keys); });
}

void PostgresStore::transact(const std::function<void(Sql&)>& write) {
    const std::lock_guard lock(writing_);
    if (has_given_way_) throw CommitInDoubt("this server is no longer the referee");
    if (!writer_ || !writer_->is_open()) regain_lock();
    bool may_be_stored = false;
    try {
        writer_->run("BEGIN");
        write(*writer_);
        // By its index, since a long backup keeps every old version of the row.
        writer_->queue("UPDATE referee SET commits = ?1 + 1 WHERE commits = ?1 RETURNING " SOMEBODY_STANDS_BY,
                       std::array{SqlValue(commits_)}, [this](Row& row) { has_standby_ = row.flag(); });
        may_be_stored = true;
        writer_->run("COMMIT");
        writer_->finish();
    } catch (const NoAnswer& failure) {
        if (!may_be_stored || !was_stored(failure)) throw;
    } catch (const StoreFailure&) {
        roll_back();
        throw;
    }
    ++commits_;
    last_answer_ = Steady::now();
}

void PostgresStore::roll_back() try {
    writer_->run("ROLLBACK");
    writer_->finish();
    last_answer_ = Steady::now();
} catch (const StoreFailure&) {
    writer_.reset();
}

bool PostgresStore::was_stored(const NoAnswer& failure) {
    for (bool is_first_try = true;; is_first_try = false) {
        try {
            return regain_lock();
        } catch (const StoreFailure&) {
            if (stop_.stop_requested()) {
                has_given_way_ = true;
                throw CommitInDoubt(failure.what());
            }
            if (is_first_try)
                spdlog::error("{}; games stand still until it tells what became of a commit", failure.what());
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
}

bool PostgresStore::regain_lock() try {
    writer_.reset();
    if (stop_.stop_requested()) throw StoreFailure("the link to the database has failed");
    auto connection = std::make_unique<PostgresConnection>(url_, stop_.get_token());
    if (const auto holder = referee_lock_holder(*connection)) {
        if (holder->backend != last_backend_) give_way("another server has become the referee");
        // The database has not noticed that the link failed, and a late COMMIT could still reach it.
        end_backend(*connection, last_backend_);
        if (referee_lock_holder(*connection))
            throw StoreFailure("the database has yet to end a failed session");
    }
    last_backend_ = connection->backend();
    if (!try_referee_lock(*connection)) give_way("another server has become the referee");

    const auto [term, commits] = *connection->one(term_and_commits_in, "SELECT term, commits FROM referee");
    if (term > term_) give_way("another server has been the referee meanwhile");
    if (term < term_ || commits < commits_ || commits > commits_ + 1)
        give_way("the database has gone back to an earlier state, and what was stored since is lost");
    writer_ = std::move(connection);
    readers_.set_out_of_reach(false);
    return commits > commits_;
} catch (const StoreFailure&) {
    readers_.set_out_of_reach(true);
    throw;
}

void PostgresStore::give_way(const std::string& why) {
    spdlog::warn("{}", why);
    has_given_way_ = true;
    throw CommitInDoubt(why);
}

}  // namespace gomoku::server
