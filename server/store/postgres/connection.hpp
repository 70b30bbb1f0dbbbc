#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <stop_token>
#include <unordered_map>

#include "server/store/postgres/database_url.hpp"
#include "server/store/sql/sql.hpp"

struct pg_conn;

namespace gomoku::server {

/// The link failed, so the last statement that was sent may or may not have run.
class NoAnswer : public StoreFailure {
public:
    using StoreFailure::StoreFailure;
};

/// One session with PostgreSQL, in libpq's pipeline mode: changes are queued, and a whole transaction takes
/// one round trip. Its failures name no value, since those are the players'.
class PostgresConnection final : public Sql {
public:
    /// A link that has been silent for this long is given up.
    static constexpr Millis usual_patience{10'000};

    /// Throws StoreFailure. Once `stop` is requested, it has hardly any patience.
    explicit PostgresConnection(const DatabaseUrl& url, std::stop_token stop = {});

    void query(const char* statement, Values values, const OnRow& on_row) override;
    void query_each(const char* statement, Values keys, const OnRow& on_row) override;
    void change(const char* statement, Values values) override { queue(statement, values, {}); }
    /// Its rows come with the next finish().
    void queue(const char* statement, Values values, OnRow on_row);
    /// Waits for all that is queued, and throws the first failure.
    void finish();

    /// Never waits. False if the link has failed or the database has closed it.
    bool is_open();
    int backend() const;
    /// For work that takes as long as the data is large.
    void wait_without_limit(bool does) { waits_without_limit_ = does; }

private:
    struct Awaited {
        const char* being_prepared = nullptr;
        OnRow on_row;
    };

    const std::string& prepare(const char* statement, Values values);
    void await_result();
    void expect_sound_link(bool is_sound);
    [[noreturn]] void lose_link(const std::string& why);

    std::unique_ptr<pg_conn, void (*)(pg_conn*)> link_;
    std::stop_token stop_;
    bool waits_without_limit_ = false;
    std::unordered_map<const char*, std::string> prepared_names_;
    int last_name_ = 0;
    std::deque<Awaited> awaited_;
};

}  // namespace gomoku::server
