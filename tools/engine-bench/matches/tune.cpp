#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "tools/engine-bench/in_parallel.hpp"
#include "tools/engine-bench/matches/engine_pair.hpp"
#include "tools/engine-bench/matches/tally.hpp"

namespace gomoku::bench {
namespace {

using engine::Tuning;

struct Setting {
    std::string_view name;
    int Tuning::* member;
    int nudge;  ///< A change that is just large enough to matter.
    int least = 0;
};

constexpr auto settings = std::to_array<Setting>({
    {"four_cost", &Tuning::four_cost, 5},
    {"three_cost", &Tuning::three_cost, 5},
    {"counter_four_cost", &Tuning::counter_four_cost, 7},
    {"answer_cost", &Tuning::answer_cost, 5},
    {"fours_budget", &Tuning::fours_budget, 20, 2},
    {"futility_base", &Tuning::futility_base, 35, -200},
    {"futility_margin", &Tuning::futility_margin, 20},
    {"futility_growth", &Tuning::futility_growth, 24},
    {"futility_tilt", &Tuning::futility_tilt, 6},
    {"futility_threatened", &Tuning::futility_threatened, 70},
    {"razor_base", &Tuning::razor_base, 70},
    {"razor_margin", &Tuning::razor_margin, 30},
    {"razor_threats", &Tuning::razor_threats, 6},
    {"move_count_base", &Tuning::move_count_base, 2, 1},
    {"move_count_growth", &Tuning::move_count_growth, 10},
    {"losing_move_count", &Tuning::losing_move_count, 8},
    {"rating_window_base", &Tuning::rating_window_base, 90},
    {"rating_window_growth", &Tuning::rating_window_growth, 20},
    {"late_reduction", &Tuning::late_reduction, 4},
    {"rating_reduction", &Tuning::rating_reduction, 4},
    {"cut_reduction", &Tuning::cut_reduction, 8},
    {"answer_reduction", &Tuning::answer_reduction, 6},
    {"pv_relief", &Tuning::pv_relief, 8},
    {"unhashed_reduction", &Tuning::unhashed_reduction, 7},
    {"singular_depth", &Tuning::singular_depth, 24, 32},
    {"singular_margin", &Tuning::singular_margin, 4},
    {"singular_extension", &Tuning::singular_extension, 6},
    {"history_weight", &Tuning::history_weight, 24},
    {"killer_bonus", &Tuning::killer_bonus, 70},
    {"reply_bonus", &Tuning::reply_bonus, 70},
    {"aspiration_window", &Tuning::aspiration_window, 20, 5},
    {"hash_slack", &Tuning::hash_slack, 10},
    {"hashed_leaves", &Tuning::hashed_leaves, 0},
    {"pair_correction", &Tuning::pair_correction, 28},
    {"last_move_correction", &Tuning::last_move_correction, 16},
    {"own_move_correction", &Tuning::own_move_correction, 16},
});

Tuning changed_tuning(Tuning tuning, const std::vector<std::string>& changes) {
    for (const std::string& change : changes) {
        const std::size_t equals = change.find('=');
        const auto* setting = std::ranges::find(settings, change.substr(0, equals), &Setting::name);
        if (equals == std::string::npos || setting == settings.end())
            throw std::runtime_error("no such setting: " + change);
        tuning.*setting->member = std::max(std::stoi(change.substr(equals + 1)), setting->least);
    }
    return tuning;
}

using Values = std::array<double, settings.size()>;

std::string as_changes(const Values& sums, int count) {
    std::string line;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        line += fmt::format("{}{}={}", i == 0 ? "" : " ", settings[i].name, std::lround(sums[i] / count));
    }
    return line;
}

}  // namespace

void run_duel(const TuneOptions& options) {
    const EnginePair engines(options);
    const Tuning changed = changed_tuning(engines.usual_tuning(0), options.changes);
    Tally tally;
    std::mutex mutex;
    const auto is_decided = [&] {
        return !options.sprt.empty() && tally.pairs() > 0 && tally.verdict(options.sprt[0], options.sprt[1]);
    };
    in_parallel(options.threads, (options.games + 1) / 2, [&](int pair) {
        const auto [as_black, as_white] = engines.play_pair(pair, changed, engines.usual_tuning(1));
        const std::lock_guard lock(mutex);
        if (is_decided()) return false;
        tally.add_pair(as_black, as_white);
        if (tally.pairs() % 50 == 0) fmt::print(stderr, "{}\n", tally.summary());
        return !is_decided();
    });
    fmt::print("{}\n", tally.summary());
    if (!options.sprt.empty()) fmt::print("{}\n", tally.conclusion(options.sprt[0], options.sprt[1]));
}

/// Simultaneous perturbation: nudge every setting one way or the other, and drift towards the winner.
void run_tune(const TuneOptions& options) {
    const EnginePair engines(options);
    const Tuning start = changed_tuning(engines.usual_tuning(0), options.changes);
    Values values{};
    Values sums{};
    std::ranges::transform(settings, values.begin(),
                           [&](const Setting& setting) { return start.*setting.member; });
    const auto nudged = [&](std::uint64_t signs, int size) {
        Tuning tuning;
        for (std::size_t i = 0; i < settings.size(); ++i) {
            const int offset = settings[i].nudge * ((signs >> i & 1) != 0 ? size : -size);
            tuning.*settings[i].member =
                std::max(static_cast<int>(std::lround(values[i])) + offset, settings[i].least);
        }
        return tuning;
    };

    const int pairs = (options.games + 1) / 2;
    int pair = 0;
    std::mutex mutex;
    in_parallel(options.threads, pairs, [&](int number) {
        const std::uint64_t signs = engine::Random(~options.seed << 32 | number).next();
        std::unique_lock lock(mutex);
        const std::array tunings{nudged(signs, 1), nudged(signs, -1)};
        lock.unlock();
        const auto [as_black, as_white] = engines.play_pair(number, tunings[0], tunings[1]);
        lock.lock();
        ++pair;
        const double drift = (as_black + as_white - 2) * (0.025 - 0.018 * pair / pairs);
        for (std::size_t i = 0; i < settings.size(); ++i) {
            values[i] += settings[i].nudge * ((signs >> i & 1) != 0 ? drift : -drift);
            values[i] = std::max<double>(values[i], settings[i].least);
        }
        if (pair > pairs / 2) std::ranges::transform(sums, values, sums.begin(), std::plus{});
        if (pair % 200 == 0) fmt::print(stderr, "after {} games: {}\n", 2 * pair, as_changes(values, 1));
        return true;
    });
    // The values wander, so the result is their mean over the second half of the run.
    fmt::print("{}\n", as_changes(sums, pairs - pairs / 2));
}

}  // namespace gomoku::bench
