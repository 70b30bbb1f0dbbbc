#pragma once

#include <atomic>
#include <mutex>

#include "server/store/postgres/read_pool.hpp"
#include "server/store/postgres/server_keys.hpp"
#include "server/store/shared_store.hpp"

namespace gomoku::server {

/// The store of one referee, from taking over until it is replaced.
///
/// Each transaction adds one to a stored count. When a link fails with a commit unanswered, the store gets
/// the referee's lock again, which the old session must have ended for, and the count shows the outcome. If
/// another referee has come between, nobody is told anything: players resend to that one, which has the
/// truth.
class PostgresStore final : public SharedStore {
public:
    /// `writer` holds the referee's lock, and was made with `stop`. Makes or migrates the tables.
    PostgresStore(const DatabaseUrl& url, std::unique_ptr<PostgresConnection> writer, std::stop_source stop);

    void commit(const Batch& batch) override;
    void stop_waiting() override { stop_.request_stop(); }
    Archive& archive() override { return *archive_; }
    bool has_standby() const override { return has_standby_; }

    /// Whether another server is the referee, or has had time to become it. Any thread may call this and the
    /// next two.
    bool is_replaced() const;
    SharedKeys keys() { return read_keys(readers_); }
    /// It throws as commit() does, but never waits for long.
    void keep_keys(const SharedKeys& keys);

private:
    using Steady = std::chrono::steady_clock;

    enum class IfInDoubt : bool { Wait, GiveWay };

    void transact(const std::function<void(Sql&)>& write, IfInDoubt if_in_doubt);
    void count_and_commit();
    void roll_back();
    bool was_stored(const NoAnswer& failure, IfInDoubt if_in_doubt);
    /// Counts a commit that was stored but not answered. Any other difference makes it give way.
    void catch_up_with(Sql& sql);
    void regain_lock();
    [[noreturn]] void give_way(const std::string& why);

    const DatabaseUrl url_;
    std::stop_source stop_;
    ReadPool readers_;
    std::unique_ptr<Archive> archive_;

    std::timed_mutex writing_;
    std::unique_ptr<PostgresConnection> writer_;
    int last_backend_ = 0;  ///< The latest of ours that may hold the lock.
    std::int64_t term_ = 0;
    std::int64_t commits_ = 0;

    std::atomic<bool> has_given_way_ = false;
    std::atomic<bool> has_standby_ = false;
    std::atomic<Steady::time_point> last_answer_;
};

}  // namespace gomoku::server
