#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "server/store/postgres/standby.hpp"

namespace gomoku::testing {

/// A new schema in the PostgreSQL of tests/support/postgres.py, dropped with all that is in it.
class ScratchSchema {
public:
    /// Whether the tests are to run on PostgreSQL, and not on SQLite.
    static bool is_wanted() { return std::getenv("GOMOKU_TEST_POSTGRES") != nullptr; }
    static int port() {
        const char* number = std::getenv("GOMOKU_TEST_POSTGRES");
        if (number == nullptr) throw std::runtime_error("run this through tests/support/postgres.py");
        return std::stoi(number);
    }

    ScratchSchema() { run("CREATE SCHEMA " + name_); }
    // NOLINTNEXTLINE(bugprone-exception-escape): a test's database that fails may end the test.
    ~ScratchSchema() { run("DROP SCHEMA " + name_ + " CASCADE"); }
    ScratchSchema(const ScratchSchema&) = delete;
    ScratchSchema& operator=(const ScratchSchema&) = delete;

    server::DatabaseUrl url(int through_port = port()) const {
        return server::DatabaseUrl(fmt::format(
            "postgresql://127.0.0.1:{}?sslmode=disable&options=-csearch_path%3D{}", through_port, name_));
    }

    /// The session of a store that has just closed takes a moment to end.
    std::unique_ptr<server::PostgresStore> open_store(int through_port = port()) const {
        for (server::Standby standby(url(through_port));; std::this_thread::yield()) {
            if (auto store = standby.try_to_take_over({})) return store;
        }
    }

    /// Returns the first column.
    std::vector<std::string> run(const std::string& statement) const {
        return server::PostgresConnection(url()).all(&server::Row::text, statement.c_str());
    }

    /// Far quicker than making another.
    void erase_rows() const {
        run("DO $$ DECLARE name text; BEGIN "
            "FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() LOOP "
            "EXECUTE CASE name WHEN 'running_time' THEN 'UPDATE running_time SET ms = 0' "
            "WHEN 'referee' THEN 'SELECT' ELSE 'DELETE FROM ' || name END; END LOOP; END $$");
    }

    bool rows_hold(const std::string& text) const {
        std::string cells = "SELECT ''";
        for (const std::string& column :
             run("SELECT column_name || ' FROM ' || table_name FROM information_schema.columns "
                 "WHERE table_schema = current_schema() AND data_type = 'text'"))
            cells += " UNION ALL SELECT " + column;
        return std::ranges::any_of(
            run(cells), [&](const std::string& cell) { return cell.find(text) != std::string::npos; });
    }

private:
    static inline int last_number = 0;
    std::string name_ = fmt::format("test_{}_{}", ::getpid(), ++last_number);
};

}  // namespace gomoku::testing
