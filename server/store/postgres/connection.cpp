#include "server/store/postgres/connection.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <charconv>

#include "server/store/postgres/dialect.hpp"

namespace gomoku::server {
namespace {

using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;
template <class Item>
using ForEachValue = boost::container::small_vector<Item, 24>;

constexpr Millis patience_when_stopping{500};

/// Every statement has an index to go by. A plan is kept for the session, so it must not be the one that
/// suits a table that is still small. A server that has vanished is noticed within half a minute.
constexpr const char* session_settings = R"sql(
    SELECT set_config(name, value, false) FROM (VALUES
        ('enable_seqscan', 'off'), ('enable_hashjoin', 'off'), ('enable_mergejoin', 'off'), ('jit', 'off'),
        ('plan_cache_mode', 'force_generic_plan'), ('max_parallel_workers_per_gather', '0'),
        ('statement_timeout', '0'), ('default_transaction_isolation', 'read committed'),
        ('extra_float_digits', '3'), ('tcp_keepalives_idle', '15'), ('tcp_keepalives_interval', '5'),
        ('tcp_keepalives_count', '3'),
        ('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'))
    ) AS wanted (name, value))sql";

class PostgresRow final : public Row {
public:
    PostgresRow(const PGresult* result, int row) : result_(result), row_(row) {}

private:
    std::string_view cell(int column) const {
        return {PQgetvalue(result_, row_, column),
                static_cast<std::size_t>(PQgetlength(result_, row_, column))};
    }
    template <class Number>
    Number parsed(int column) const {
        const std::string_view digits = cell(column);
        Number number = digits == "t" ? 1 : 0;
        std::from_chars(digits.begin(), digits.end(), number);
        return number;
    }

    bool is_null_at(int column) const override { return PQgetisnull(result_, row_, column) != 0; }
    std::string text_at(int column) const override { return unescaped(cell(column)); }
    std::int64_t number_at(int column) const override { return parsed<std::int64_t>(column); }
    double real_at(int column) const override { return parsed<double>(column); }
    std::optional<RowChecksum> checksum_at(int column) const override {
        if (is_null_at(column)) return std::nullopt;
        return static_cast<RowChecksum>(number_at(column));
    }

    const PGresult* result_;
    int row_;
};

/// These numbers are fixed in PostgreSQL's catalogue, but libpq has no header for them.
Oid type_id_of(const SqlValue& value) {
    switch (value.type) {
        case SqlValue::Type::Flag: return 16;
        case SqlValue::Type::Real: return 701;
        case SqlValue::Type::Text: return 25;
        case SqlValue::Type::Number:
        case SqlValue::Type::Checksum: break;
    }
    return 20;
}

/// Each ends with a NUL.
std::string parameters_of(Sql::Values values) {
    std::string parameters;
    for (const SqlValue& value : values) {
        if (value.is_null) continue;
        if (value.type == SqlValue::Type::Text) {
            append_escaped(parameters, *value.text);
        } else if (value.type == SqlValue::Type::Real) {
            parameters += fmt::to_string(value.real);
        } else {
            parameters += fmt::format_int(value.number).c_str();
        }
        parameters += '\0';
    }
    return parameters;
}

std::string first_line_of(std::string_view message) {
    return std::string(message.substr(0, message.find('\n')));
}

std::string field_of(const PostgresResult& result, int field) {
    const char* text = PQresultErrorField(result.get(), field);
    return text == nullptr ? "" : text;
}

PGconn* connect_by(const DatabaseUrl& url) {
    // The URL may override those before it.
    const std::array keys{"connect_timeout", "fallback_application_name", "target_session_attrs",
                          "dbname",          "client_encoding",           static_cast<const char*>(nullptr)};
    const std::array values{"3", "gomoku-server", "read-write", url.with_password().c_str(), "UTF8", ""};
    return PQconnectdbParams(keys.data(), values.data(), 1);
}

}  // namespace

PostgresConnection::PostgresConnection(const DatabaseUrl& url, std::stop_token stop)
    : link_(connect_by(url), PQfinish), stop_(std::move(stop)) {
    if (PQstatus(link_.get()) != CONNECTION_OK)
        throw StoreFailure("cannot reach the database: " + first_line_of(PQerrorMessage(link_.get())));
    PQsetNoticeProcessor(link_.get(), [](void* /*data*/, const char* /*notice*/) {}, nullptr);
    expect_sound_link(PQsetnonblocking(link_.get(), 1) == 0 && PQenterPipelineMode(link_.get()) == 1);
    run(session_settings);
    finish();
}

void PostgresConnection::query(const char* statement, Values values, const OnRow& on_row) {
    queue(statement, values, on_row);
    finish();
}

void PostgresConnection::query_each(const char* statement, Values keys, const OnRow& on_row) {
    for (const SqlValue& key : keys) queue(statement, {&key, 1}, on_row);
    if (!keys.empty()) finish();
}

void PostgresConnection::queue(const char* statement, Values values, OnRow on_row) {
    if (!link_) throw NoAnswer("the link to the database has failed");
    const std::string& name = prepare(statement, values);
    const std::string parameters = parameters_of(values);
    ForEachValue<const char*> starts;
    const char* next = parameters.c_str();
    for (const SqlValue& value : values) {
        starts.push_back(value.is_null ? nullptr : next);
        if (!value.is_null) next += std::strlen(next) + 1;
    }
    expect_sound_link(PQsendQueryPrepared(link_.get(), name.c_str(), static_cast<int>(starts.size()),
                                          starts.data(), nullptr, nullptr, 0) == 1);
    awaited_.push_back({.on_row = std::move(on_row)});
}

const std::string& PostgresConnection::prepare(const char* statement, Values values) {
    std::string& name = prepared_names_[statement];
    if (!name.empty()) return name;
    name = std::to_string(++last_name_);
    ForEachValue<Oid> types;
    for (const SqlValue& value : values) types.push_back(type_id_of(value));
    expect_sound_link(PQsendPrepare(link_.get(), name.c_str(), in_postgres_dialect(statement).c_str(),
                                    static_cast<int>(types.size()), types.data()) == 1);
    awaited_.push_back({.being_prepared = statement});
    return name;
}

void PostgresConnection::finish() {
    if (!link_) throw NoAnswer("the link to the database has failed");
    expect_sound_link(PQpipelineSync(link_.get()) == 1);
    const auto next_result = [this] {
        await_result();
        return PostgresResult(PQgetResult(link_.get()), PQclear);
    };
    std::optional<std::string> failure;
    std::vector<std::pair<PostgresResult, OnRow>> rows;
    for (; !awaited_.empty(); awaited_.pop_front()) {
        PostgresResult result = next_result();
        const ExecStatusType status = PQresultStatus(result.get());
        Awaited& awaited = awaited_.front();
        if (status == PGRES_FATAL_ERROR) {
            // Only the database's own errors have a severity.
            const std::string severity = field_of(result, PG_DIAG_SEVERITY_NONLOCALIZED);
            expect_sound_link(!severity.empty());
            failure = "the database failed: " + first_line_of(field_of(result, PG_DIAG_MESSAGE_PRIMARY));
            if (severity != "ERROR") {
                if (awaited_.size() == 1) lose_link(*failure);
                // It has ended the session, and so never came to the last statement.
                link_.reset();
                throw StoreFailure(*failure);
            }
        }
        if (failure) prepared_names_.erase(awaited.being_prepared);
        if (awaited.on_row) rows.emplace_back(std::move(result), std::move(awaited.on_row));
        next_result();  // A null ends each statement's results.
    }
    expect_sound_link(PQresultStatus(next_result().get()) == PGRES_PIPELINE_SYNC);
    if (failure) throw StoreFailure(*failure);

    // These may throw, so they come when the pipeline is empty.
    for (const auto& [result, on_row] : rows) {
        for (int number = 0; number < PQntuples(result.get()); ++number) {
            PostgresRow row(result.get(), number);
            on_row(row);
        }
    }
}

void PostgresConnection::await_result() {
    constexpr Millis between_looks{100};
    for (Millis silence{}; PQisBusy(link_.get()) != 0;) {
        const int unsent = PQflush(link_.get());
        expect_sound_link(unsent >= 0);
        // Flushing may have read too.
        if (PQisBusy(link_.get()) == 0) return;
        pollfd socket{PQsocket(link_.get()), static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN)};
        if (::poll(&socket, 1, between_looks.count()) > 0) {
            expect_sound_link(PQconsumeInput(link_.get()) == 1);
            silence = {};
            continue;
        }
        silence += between_looks;
        if (stop_.stop_requested() ? silence >= patience_when_stopping
                                   : silence >= usual_patience && !waits_without_limit_)
            lose_link("the database does not answer");
    }
}

bool PostgresConnection::is_open() {
    if (!link_) return false;
    for (pollfd socket{PQsocket(link_.get()), POLLIN}; ::poll(&socket, 1, 0) > 0;) {
        if (PQconsumeInput(link_.get()) == 0) return false;
    }
    return PQstatus(link_.get()) == CONNECTION_OK;
}

int PostgresConnection::backend() const {
    return PQbackendPID(link_.get());
}

void PostgresConnection::expect_sound_link(bool is_sound) {
    if (!is_sound)
        lose_link("the link to the database failed: " + first_line_of(PQerrorMessage(link_.get())));
}

void PostgresConnection::lose_link(const std::string& why) {
    link_.reset();
    throw NoAnswer(why);
}

}  // namespace gomoku::server
