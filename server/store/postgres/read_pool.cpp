#include "server/store/postgres/read_pool.hpp"

namespace gomoku::server {

void ReadPool::query(const char* statement, Values values, const OnRow& on_row) {
    borrow([&](Sql& sql) { sql.query(statement, values, on_row); });
}

void ReadPool::query_each(const char* statement, Values keys, const OnRow& on_row) {
    borrow([&](Sql& sql) { sql.query_each(statement, keys, on_row); });
}

void ReadPool::borrow(const std::function<void(Sql&)>& read) {
    if (is_out_of_reach_) throw StoreFailure("the database is out of reach");
    std::unique_ptr<PostgresConnection> connection = take();
    const auto put_back = [&] {
        const std::lock_guard lock(mutex_);
        idle_.push_back(std::move(connection));
    };
    try {
        read(*connection);
    } catch (const DamagedData&) {
        put_back();
        throw;
    } catch (const NoAnswer&) {
        // The others have probably gone the same way, and each would take as long to show it.
        const std::lock_guard lock(mutex_);
        idle_.clear();
        throw;
    }
    put_back();
}

void ReadPool::change(const char* /*statement*/, Values /*values*/) {
    throw std::logic_error("a reader was asked to write");
}

std::unique_ptr<PostgresConnection> ReadPool::take() {
    {
        const std::lock_guard lock(mutex_);
        while (!idle_.empty()) {
            std::unique_ptr<PostgresConnection> connection = std::move(idle_.back());
            idle_.pop_back();
            if (connection->is_open()) return connection;
        }
    }
    return std::make_unique<PostgresConnection>(url_, stop_);
}

}  // namespace gomoku::server
