#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "server/app/own_keys.hpp"
#include "server/app/server.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/store/sqlite/check.hpp"

namespace {

namespace fs = std::filesystem;
using namespace gomoku::server;

struct Flags {
    std::optional<std::string> host;
    std::optional<std::uint16_t> port;
    std::optional<std::uint16_t> metrics_port;
    std::optional<std::string> data;
    std::optional<std::string> config;
    std::optional<std::string> backup;
    bool trusted = false;
    bool check = false;
    bool verbose = false;
};

void declare_flags(CLI::App& app, Flags& flags) {
    app.set_version_flag("--version", "gomoku-server " GOMOKU_VERSION);
    app.add_option("--host", flags.host, "Listen on this address (default: all, IPv6 and IPv4)")
        ->type_name("ADDR");
    app.add_option("--port", flags.port, "Listen on this port; 0 takes a free one (default: 15150)")
        ->type_name("N");
    app.add_option("--data", flags.data, "Keep games here (default: ~/.local/share/gomoku/server)")
        ->type_name("DIR");
    app.add_option("--config", flags.config, "Read this TOML file (default: ~/.config/gomoku/server.toml)")
        ->type_name("FILE");
    app.add_option("--metrics-port", flags.metrics_port, "Serve /health and /metrics on this loopback port")
        ->type_name("N");
    app.add_flag("--trusted", flags.trusted,
                 "Lift the per-address limits, and the rates but for wrong passwords");
    app.add_flag("--verbose", flags.verbose, "Log each connection's address too");
    auto* backup = app.add_option("--backup", flags.backup, "Copy the data to this new folder, and exit");
    backup->type_name("DIR");
    app.add_flag("--check", flags.check, "Name all that is damaged in the data, and exit")->excludes(backup);
}

std::optional<fs::path> xdg_folder(const char* variable, const char* below_home) {
    if (const char* set = std::getenv(variable); set != nullptr && *set == '/')
        return fs::path(set) / "gomoku";
    if (const char* home = std::getenv("HOME")) return fs::path(home) / below_home / "gomoku";
    return std::nullopt;
}

Config config_from(const Flags& flags) {
    Config config{.name = "Gomoku server", .discoverable = true};
    if (const auto folder = xdg_folder("XDG_DATA_HOME", ".local/share")) config.data = *folder / "server";
    std::error_code unreadable;
    if (flags.config) {
        read_config_file(*flags.config, config);
    } else if (const auto folder = xdg_folder("XDG_CONFIG_HOME", ".config");
               folder && fs::exists(*folder / "server.toml", unreadable)) {
        read_config_file(*folder / "server.toml", config);
    }
    config.host = flags.host.value_or(config.host);
    config.port = flags.port.value_or(config.port);
    if (flags.metrics_port) config.metrics_port = flags.metrics_port;
    if (flags.data) config.data = *flags.data;
    if (flags.trusted) config.limits.trusted = true;
    if (config.data.empty()) throw std::runtime_error("name a folder for the games with --data");
    return config;
}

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

void serve(const Config& config, bool verbose) {
    // Blocked before any thread starts, so that only sigwait() below gets them.
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
    // These are to fail a write, not end the process.
    for (const int ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_IGN);
    allow_many_sockets();
    start_logging(verbose);

    const Server server(config);
    std::cout << "listening on " << server.endpoint() << '\n' << std::flush;
    spdlog::info("games are kept in {}", config.data.string());
    spdlog::info("to moderate from a window, give it the key in {}",
                 DataFiles{config.data}.host_key().string());
    int received = 0;
    sigwait(&stop_signals, &received);
    spdlog::info("stopping; games resume at the next start");
}

void fail_if_damaged(const Damage& damage, const std::string& verdict) {
    for (const std::string& line : damage.lines) std::cerr << line << '\n';
    if (!damage.lines.empty()) throw std::runtime_error(verdict);
}

void check(const Config& config) {
    const std::string database = DataFiles{config.data}.database().string();
    fail_if_damaged(check_database(database), database + " is damaged");
    vet_own_keys(config);
    std::cout << database << " is sound\n";
}

void take_backup(const Config& config, const std::string& folder) {
    const DataFiles files{config.data};
    const Damage damage = back_up(files, {folder});
    fail_if_damaged(
        damage, files.database().string() + " is damaged; " +
                    (damage.is_only_in_rows ? "all else is backed up to " + folder : "no backup was made"));
    vet_own_keys(config);
    std::cout << "backed up to " << folder << '\n';
}

int run(int argc, char** argv) {
    CLI::App app("Hosts games of five in a row.", "gomoku-server");
    Flags flags;
    declare_flags(app, flags);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& success) {
        return app.exit(success);
    }
    const Config config = config_from(flags);
    if (flags.backup || flags.check) start_logging(flags.verbose);
    if (flags.backup) {
        take_backup(config, *flags.backup);
    } else if (flags.check) {
        check(config);
    } else {
        serve(config, flags.verbose);
    }
    return EXIT_SUCCESS;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "gomoku-server: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
