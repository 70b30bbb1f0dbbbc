#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "server/store/postgres/connection.hpp"

namespace gomoku::server {

/// Gives each query a connection to itself, so any number of threads may read at once.
class ReadPool final : public Sql {
public:
    ReadPool(DatabaseUrl url, std::stop_token stop) : url_(std::move(url)), stop_(std::move(stop)) {}

    void query(const char* statement, Values values, const OnRow& on_row) override;
    void query_each(const char* statement, Values keys, const OnRow& on_row) override;
    /// Only the connection that holds the referee's lock may write.
    void change(const char* statement, Values values) override;

    /// Whether the writer has lost its link. Reads then fail at once, where each would wait for its own.
    void set_out_of_reach(bool is) { is_out_of_reach_ = is; }

private:
    void borrow(const std::function<void(Sql&)>& read);
    std::unique_ptr<PostgresConnection> take();

    const DatabaseUrl url_;
    const std::stop_token stop_;
    std::atomic<bool> is_out_of_reach_ = false;
    std::mutex mutex_;
    std::vector<std::unique_ptr<PostgresConnection>> idle_;
};

}  // namespace gomoku::server
