#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <cstdlib>
#include <iostream>

#include "server/app/backups/backup_shelf.hpp"
#include "server/app/backups/restore.hpp"
#include "server/app/command_line.hpp"
#include "server/app/failover/failover_server.hpp"
#include "server/app/failover/move_to_database.hpp"
#include "server/app/own_keys.hpp"
#include "server/app/server.hpp"
#include "server/app/signals.hpp"
#include "server/store/postgres/check.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/store/sqlite/check.hpp"
#include "server/store/sqlite/vetting.hpp"
#include "server/thinking/remote_searches.hpp"
#include "server/workers/clocks.hpp"
#include "server/workers/logging.hpp"

namespace {

using namespace gomoku::server;

void allow_many_sockets() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

/// A host who is told to restore a backup is told how.
Server start_server(const Config& config, const MakeSearches& searches) try {
    return Server(config, {.searches = searches});
} catch (const NeedsRestoring& error) {
    const auto newest = BackupShelf(config.backups.folder_for({config.data})).newest(date_now());
    throw std::runtime_error(
        fmt::format("{} with --restore {}", error.what(), newest ? newest->folder.string() : "DIR"));
}

void reload(auto& server, Flags& flags) try {
    server.reload(config_from(flags));
    spdlog::info("reloaded the settings and the certificate");
} catch (const std::runtime_error& error) {
    spdlog::error("not reloaded: {}; all stays as it was", error.what());
}

void serve_until_stopped(auto& server, const Config& config, Flags& flags, Signals& signals) {
    std::cout << "listening on " << server.endpoint() << '\n' << std::flush;
    if (config.database.empty()) spdlog::info("games are kept in {}", config.data.string());
    spdlog::info("to moderate from a window, give it the key in {}",
                 DataFiles{config.data}.host_key().string());
    while (signals.next() == Signals::Order::Reload) reload(server, flags);
    spdlog::info("stopping; games resume at the next start");
}

void serve(const Config& config, Flags& flags) {
    Signals signals;
    allow_many_sockets();
    start_logging(flags.verbose);
    const MakeSearches searches = config.nats.url.empty() ? nullptr : thinking::searches_through(config.nats);

    if (config.database.empty()) {
        Server server = start_server(config, searches);
        return serve_until_stopped(server, config, flags, signals);
    }
    std::optional<std::string> failure;
    {
        FailoverServer server(config, searches, [&](std::string why) {
            failure = std::move(why);
            Signals::order_stop();
        });
        serve_until_stopped(server, config, flags, signals);
    }
    if (failure) throw std::runtime_error(*failure);
}

void fail_if_damaged(const Damage& damage, const std::string& verdict) {
    for (const std::string& line : damage.lines) std::cerr << line << '\n';
    if (!damage.lines.empty()) throw std::runtime_error(verdict);
}

void check(const Config& config) {
    const std::string database = DataFiles{config.data}.database().string();
    refuse_unfinished_restore({config.data});
    fail_if_damaged(check_database(database), database + " is damaged");
    vet_own_keys(config);
    std::cout << database << " is sound\n";
}

void take_backup(const Config& config, const std::string& folder) {
    const DataFiles files{config.data};
    refuse_unfinished_restore(files);
    const Damage damage = back_up(files, {folder});
    fail_if_damaged(
        damage, files.database().string() + " is damaged; " +
                    (damage.is_only_in_rows ? "all else is backed up to " + folder : "no backup was made"));
    vet_own_keys(config);
    std::cout << "backed up to " << folder << '\n';
}

void restore_backup(const Config& config, const std::string& folder) {
    const Restored restored = restore({folder}, {config.data}, config.certificate.empty());
    std::cout << "restored " << folder << " to " << config.data.string() << '\n';
    if (restored.replaced) std::cout << "what it replaced is kept in " << restored.replaced->string() << '\n';
    fail_if_damaged(restored.damage, "those were damaged in the backup; all else is restored");
}

void check_postgres(const DatabaseUrl& url) {
    fail_if_damaged(check_database(url), url.place() + " is damaged");
    std::cout << url.place() << " is sound\n";
}

void move_data(const Config& config) {
    if (config.database.empty()) throw std::runtime_error("--move-to-database needs --database");
    const Moved moved = move_to_database(config);
    std::cout << fmt::format("moved {} to {}, and checked its {} rows\n", config.data.string(),
                             DatabaseUrl(config.database).place(), moved.rows);
    fail_if_damaged(moved.damage, "those were damaged in the folder; all else is moved");
}

void run(Flags& flags) {
    const Config config = config_from(flags);
    if (!flags.backup && !flags.restore && !flags.check && !flags.move_to_database)
        return serve(config, flags);
    start_logging(flags.verbose);
    if (flags.move_to_database) return move_data(config);
    if (!config.database.empty()) {
        if (flags.check) return check_postgres(DatabaseUrl(config.database));
        throw std::runtime_error("the games are in PostgreSQL, so use its own pg_dump and pg_restore");
    }
    if (flags.restore) return restore_backup(config, *flags.restore);
    if (flags.backup) return take_backup(config, *flags.backup);
    check(config);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (auto flags = parse_flags(argc, argv)) run(*flags);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "gomoku-server: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
