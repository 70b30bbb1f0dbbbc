#include <csignal>
#include <iostream>

#include "server/thinking/nats_flags.hpp"
#include "server/thinking/thinker.hpp"
#include "server/workers/logging.hpp"

namespace {

using namespace gomoku::server;

void think_until_stopped(const NatsSettings& nats, int threads) {
    // Blocked before any thread starts, they reach only sigwait().
    sigset_t stops;
    sigemptyset(&stops);
    for (const int stop : {SIGINT, SIGTERM}) sigaddset(&stops, stop);
    pthread_sigmask(SIG_BLOCK, &stops, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    start_logging(false);

    const thinking::Thinker thinker(nats, threads);
    std::cout << "thinking on " << threads << (threads == 1 ? " thread\n" : " threads\n") << std::flush;
    int received = 0;
    sigwait(&stops, &received);
}

void run(int argc, char** argv) {
    NatsSettings nats;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    CLI::App app("Finds the computer's moves for the servers on a NATS.", "gomoku-thinker");
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.set_version_flag("--version", "gomoku-thinker " GOMOKU_VERSION);
    declare_nats_flags(app, nats, "Take searches from this nats:// or tls:// address");
    app.add_option("--threads", threads, "Search this many positions at once (default: one for each core)")
        ->check(CLI::Range(1, 1024));
    if (!parse_command_line(app, argc, argv)) return;
    if (nats.url.empty()) throw std::runtime_error("name a NATS server with --nats");
    think_until_stopped(nats, threads);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run(argc, argv);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "gomoku-thinker: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
