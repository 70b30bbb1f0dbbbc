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
    const std::lock_guard lock(writing_);
    transact([&](Sql& sql) { store_batch(sql, batch); }, IfInDoubt::Wait);
}

bool PostgresStore::is_replaced() const {
    return has_given_way_ ||
           (has_standby_ && Steady::now() - last_answer_.load() > longest_silence + heartbeat);
}

void PostgresStore::keep_keys(const SharedKeys& keys) {
    const std::unique_lock lock(writing_, std::chrono::seconds(3));
    if (!lock) throw StoreFailure("the database does not answer");
    transact([&](Sql& sql) { store_keys(sql, keys); }, IfInDoubt::GiveWay);
}

void PostgresStore::transact(const std::function<void(Sql&)>& write, IfInDoubt if_in_doubt) {
    if (has_given_way_) throw CommitInDoubt("this server is no longer the referee");
    if (!writer_ || !writer_->is_open()) regain_lock();
    bool may_be_stored = false;
    try {
        writer_->run("BEGIN");
        write(*writer_);
        may_be_stored = true;
        count_and_commit();
    } catch (const NoAnswer& failure) {
        if (!may_be_stored || !was_stored(failure, if_in_doubt)) throw;
    } catch (const StoreFailure&) {
        roll_back();
        throw;
    }
}

void PostgresStore::count_and_commit() {
    // It goes by the index, since a long backup keeps every old version of the row. The division fails the
    // transaction if somebody has restored the tables meanwhile.
    writer_->queue(
        "WITH counted AS (UPDATE referee SET commits = ?1 + 1 WHERE commits = ?1 AND term = ?2 RETURNING 1) "
        "SELECT " SOMEBODY_STANDS_BY ", 1 / count(*) FROM counted",
        std::array{SqlValue(commits_), SqlValue(term_)}, [this](Row& row) { has_standby_ = row.flag(); });
    writer_->run("COMMIT");
    writer_->finish();
    ++commits_;
    last_answer_ = Steady::now();
}

void PostgresStore::roll_back() try {
    writer_->run("ROLLBACK");
    catch_up_with(*writer_);
    last_answer_ = Steady::now();
} catch (const StoreFailure&) {
    writer_.reset();
}

bool PostgresStore::was_stored(const NoAnswer& failure, IfInDoubt if_in_doubt) {
    const std::int64_t before = commits_;
    for (bool is_first_try = true;; is_first_try = false) {
        try {
            regain_lock();
            if (commits_ == before) return false;
            // Only an answered commit shows that a synchronous replica has it too, with all before it.
            writer_->run("BEGIN");
            count_and_commit();
            return true;
        } catch (const StoreFailure&) {
            if (stop_.stop_requested() || if_in_doubt == IfInDoubt::GiveWay) give_way(failure.what());
            if (is_first_try)
                spdlog::error("{}; games stand still until it tells what became of a commit", failure.what());
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
}

void PostgresStore::catch_up_with(Sql& sql) {
    const auto [term, commits] =
        sql.one(term_and_commits_in, "SELECT term, commits FROM referee").value_or(std::pair{0, 0});
    if (term > term_) give_way("another server has been the referee meanwhile");
    if (term < term_ || commits < commits_ || commits > commits_ + 1)
        give_way("the database has gone back to an earlier state, and what was stored since is lost");
    commits_ = commits;
}

void PostgresStore::regain_lock() try {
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
    catch_up_with(*connection);
    writer_ = std::move(connection);
    readers_.set_out_of_reach(false);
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
