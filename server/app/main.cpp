#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <cstdlib>
#include <iostream>

#include "server/app/backups/backup_shelf.hpp"
#include "server/app/backups/restore.hpp"
#include "server/app/clocks.hpp"
#include "server/app/command_line.hpp"
#include "server/app/own_keys.hpp"
#include "server/app/server.hpp"
#include "server/app/signals.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/store/sqlite/check.hpp"
#include "server/store/sqlite/vetting.hpp"

namespace {

using namespace gomoku::server;

void start_logging(bool verbose) {
    // A log that nobody reads must drop lines, not hold up the games.
    constexpr std::size_t queued_lines = 1024;
    spdlog::init_thread_pool(queued_lines, 1);
    spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server"));
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
    spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::info);
}

void allow_many_sockets() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

/// A host who is told to restore a backup is told how.
Server start_server(const Config& config) try { return Server(config); } catch (const NeedsRestoring& error) {
    const auto newest = BackupShelf(config.backups.folder_for({config.data})).newest(date_now());
    throw std::runtime_error(
        fmt::format("{} with --restore {}", error.what(), newest ? newest->folder.string() : "DIR"));
}

void reload(Server& server, Flags& flags) try {
    server.reload(config_from(flags));
    spdlog::info("reloaded the settings and the certificate");
} catch (const std::runtime_error& error) {
    spdlog::error("not reloaded: {}; all stays as it was", error.what());
}

void serve(const Config& config, Flags& flags) {
    Signals signals;
    allow_many_sockets();
    start_logging(flags.verbose);

    Server server = start_server(config);
    std::cout << "listening on " << server.endpoint() << '\n' << std::flush;
    spdlog::info("games are kept in {}", config.data.string());
    spdlog::info("to moderate from a window, give it the key in {}",
                 DataFiles{config.data}.host_key().string());
    while (signals.next() == Signals::Order::Reload) reload(server, flags);
    spdlog::info("stopping; games resume at the next start");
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

void run(Flags& flags) {
    const Config config = config_from(flags);
    if (!flags.backup && !flags.restore && !flags.check) return serve(config, flags);
    start_logging(flags.verbose);
    if (flags.backup) return take_backup(config, *flags.backup);
    if (flags.restore) return restore_backup(config, *flags.restore);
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
