#pragma once

#include <memory>
#include <random>

#include "server/core/hub.hpp"
#include "server/core/tournaments/pairing_job.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scratch_schema.hpp"

namespace gomoku::testing {

/// The server's core on a real database, with a seed, and with no threads or real clock. Under
/// tests/support/postgres.py the database is PostgreSQL.
class StoredHub {
public:
    explicit StoredHub(std::uint64_t seed = 1, const server::Limits& chosen = {})
        : limits(chosen), random_(seed) {
        if (schema != nullptr) schema->erase_rows();
        restart();
    }

    /// Forgets all that is not committed, as a crash does, and takes up changed limits.
    void restart() {
        hub.reset();
        store.reset();
        store = schema != nullptr ? schema->open_store() : server::open_sqlite_store(database());
        archive = &store->archive();
        if (limits.ai_games == 0) limits.ai_games = 100;
        hub = std::make_unique<server::Hub>(
            limits, archive->starting_state(), now, [this] { return date(); }, [this] { return random_(); },
            server::Credentials{.host_key = host_key});
    }

    void run_read(const server::effect::Read& read) const {
        read.job->run(*archive);
        hub->read_finished(*read.job, now);
    }

    void run_pairing(const server::effect::Pair& pair) const {
        pair.job->run();
        hub->pairing_finished(*pair.job, now);
    }

    server::Date date() const { return server::Date(now.time_since_epoch() + date_offset); }
    std::filesystem::path database() const { return folder_ / "gomoku.db"; }

private:
    static const ScratchSchema* the_schema() {
        static const ScratchSchema shared;
        return &shared;
    }

    ScratchFolder folder_;

public:
    const ScratchSchema* const schema = ScratchSchema::is_wanted() ? the_schema() : nullptr;
    static constexpr const char* host_key = "the host's key";
    server::Limits limits;
    server::Instant now{std::chrono::hours(1)};
    Millis date_offset = std::chrono::days(20'000);
    std::unique_ptr<server::Store> store;
    server::Archive* archive = nullptr;
    std::unique_ptr<server::Hub> hub;

private:
    std::mt19937_64 random_;
};

}  // namespace gomoku::testing
