#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <utility>

#include "tools/training/student.hpp"

namespace gomoku::training {
namespace {

struct Options {
    std::string output;
    std::vector<std::string> lessons;
    std::string rules = "freestyle";
    std::string start;
    bool polishes = false;
    bool is_thorough = false;
    double passes = 4;
    int batch = 1024;
    std::uint64_t seed = 1;
    int threads = 1;
};

void report(std::string_view title, const Loss& loss) {
    const auto mean = [](double sum, std::int64_t count) {
        return count == 0 ? 0 : sum / static_cast<double>(count);
    };
    if (loss.values == 0) return;
    fmt::print("{}: value {:.4f}, policy {:.3f}\n", title, mean(loss.value, loss.values),
               mean(loss.policy, loss.policies));
    std::fflush(stdout);
}

/// The games at the end of each file are kept out of the training, to show how the network does on others.
void divide(std::span<const Lesson> lessons, Positions& studied, Positions& held_out) {
    const auto end = std::ranges::find_if(lessons.last(lessons.size() / 64), &Lesson::starts_game);
    studied.add({lessons.begin(), end});
    held_out.add({end, lessons.end()});
}

float rate_of(const Options& options) {
    // Long steps would undo what a network has learnt from other lessons.
    if (options.polishes) return 0.0005F;
    return options.start.empty() && !options.is_thorough ? 0.008F : 0.004F;
}

void train(const Options& options) {
    const std::optional<Rules> rules = parse_rules(options.rules);
    if (!rules || engine::Network::rules_for(*rules) != rules)
        throw std::runtime_error("there is no network for the rules " + options.rules);
    if (std::isnan(options.passes)) throw std::runtime_error("--passes must be a number");
    // Where OUTPUT was forgotten, it is a file of lessons.
    if (std::filesystem::exists(options.output)) engine::Network::read(options.output);
    const auto start = options.start.empty() ? nullptr : engine::Network::read(options.start);
    Positions studied(*rules);
    Positions held_out(*rules);
    for (const std::string& path : options.lessons) divide(read_lessons(path, *rules), studied, held_out);
    if (studied.size() == 0) throw std::runtime_error("the lessons hold no quiet position");
    const std::string draft = options.output + ".draft";
    std::ofstream output(draft, std::ios::binary);
    if (!output) throw std::runtime_error("cannot write " + options.output);
    fmt::print("{} positions to train on, {} held out\n", studied.size(), held_out.size());
    std::fflush(stdout);

    Student student(*rules, start.get(), options.seed, options.threads,
                    options.is_thorough ? graded_decay : even_decay);
    report("held out, before", student.examine(held_out));
    const auto steps = static_cast<std::int64_t>(
        std::ceil(options.passes * static_cast<double>(studied.size()) / options.batch));
    const float rate = rate_of(options);
    const auto began = std::chrono::steady_clock::now();
    Loss recent;
    for (std::int64_t step = 1; step <= steps; ++step) {
        const double warmed = static_cast<double>(step) / 50;
        const double left = 1.5 * static_cast<double>(steps + 1 - step) / static_cast<double>(steps);
        recent +=
            student.study(studied, options.batch, rate * static_cast<float>(std::min({warmed, left, 1.0})));
        if (4 * step / steps == 4 * (step - 1) / steps) continue;
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        report(fmt::format("step {} of {}, {:.0f} s", step, steps, taken.count()), std::exchange(recent, {}));
    }
    report("held out", student.examine(held_out));
    output.write(reinterpret_cast<const char*>(student.network().get()), sizeof(engine::Network));
    if (!output.flush()) throw std::runtime_error("cannot write " + options.output);
    std::filesystem::rename(draft, options.output);
}

int run(int argc, char** argv) {
    CLI::App app("Fits a network to the games of engine-bench lessons", "train-network");
    app.option_defaults()->always_capture_default();
    Options options;
    app.add_option("OUTPUT", options.output, "Where to write the network; only another one is replaced")
        ->required();
    app.add_option("LESSONS", options.lessons, "Their files")->required();
    app.add_option("--rules", options.rules, "Of the lessons");
    app.add_option("--start", options.start, "A network to go on from; else random weights");
    app.add_flag("--polish", options.polishes, "Takes short steps, for a start that is already strong");
    app.add_flag("--thorough", options.is_thorough,
                 "For a long study of millions of positions, from random weights")
        ->excludes("--start")
        ->excludes("--polish");
    app.add_option("--passes", options.passes, "How often it meets a position")
        ->check(CLI::Range(0.001, 1e9));
    app.add_option("--batch", options.batch, "Positions in a step")->check(CLI::Range(1, 1 << 20));
    app.add_option("--seed", options.seed, "For the weights and the order of the positions");
    app.add_option("--threads", options.threads, "That share a step")->check(CLI::Range(1, 1024));
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    }
    train(options);
    return 0;
}

}  // namespace
}  // namespace gomoku::training

int main(int argc, char** argv) {
    try {
        return gomoku::training::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "train-network: " << error.what() << '\n';
        return 1;
    }
}
