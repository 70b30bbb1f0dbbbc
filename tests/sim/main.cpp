#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "tests/sim/world.hpp"

namespace {

using namespace gomoku;

int simulate(int argc, char** argv) {
    std::int64_t faults = 1'000'000;
    std::uint64_t seed = 1;
    std::uint64_t stride = 1;
    bool replay = false;
    bool keep_going = false;
    CLI::App app("Runs the server through seeded worlds of requests and faults, and checks its promises.");
    app.add_option("--faults", faults, "Stop once this many faults have struck")->capture_default_str();
    app.add_option("--seed", seed, "The first world's seed; the others count up from it")
        ->capture_default_str();
    app.add_option("--stride", stride, "Count the seeds up by this; multiples of 3 have tournaments")
        ->capture_default_str();
    app.add_flag("--replay", replay, "Run only the first world, and print all that happens in it");
    app.add_flag("--keep-going", keep_going, "Go on to the next world after a broken promise");
    CLI11_PARSE(app, argc, argv);

    sim::Tally tally;
    int broken = 0;
    for (bool more = true; more; seed += stride) {
        try {
            sim::run_world(seed, tally, {}, replay ? &std::cout : nullptr);
        } catch (const std::exception& error) {
            ++broken;
            std::cout << fmt::format("--seed {} --replay: {}\n", seed, error.what()) << std::flush;
        }
        more = !replay && tally.all_faults() < faults && (broken == 0 || keep_going);
    }
    std::cout << tally.report() << fmt::format("{:>12} promises broken\n", broken);
    return broken == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return simulate(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
