#include <fmt/core.h>

#include <fstream>
#include <utility>

#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/learning/samples.hpp"
#include "tools/engine-bench/learning/weights_file.hpp"

namespace gomoku::bench {
namespace {

using engine::Role;
using engine::Weights;

struct Generation {
    Rules rules;
    int games;
    std::int64_t nodes;
};

/// The fit starts from weights that are all zero. Renju starts from what freestyle has learnt.
constexpr std::array<Generation, 9> schedule{{
    {Rules::Freestyle, 100, 1000},
    {Rules::Freestyle, 200, 1000},
    {Rules::Freestyle, 400, 1000},
    {Rules::Freestyle, 600, 1500},
    {Rules::Freestyle, 1000, 2000},
    {Rules::Freestyle, 2000, 3000},
    {Rules::Freestyle, 2600, 4000},
    {Rules::Renju, 600, 1500},
    {Rules::Renju, 1300, 3000},
}};

/// A stretch of Weights that is fitted as one.
struct Part {
    int begin;
    int end;
    float units_per_logit;
};

constexpr Part evaluation_part{0, engine::block::attack, engine::score_per_logit* engine::weights_per_score};
constexpr Part ordering_part{engine::block::attack, engine::block::end, engine::ordering_per_logit};

class Fitter {
public:
    void play(const Generation& generation, int games) {
        // Half of the older samples stay: they are weaker, but there are many.
        for (Lessons& lessons : lessons_) {
            for (auto* samples : {&lessons.values, &lessons.moves}) {
                samples->erase(samples->begin(), samples->begin() + std::ssize(*samples) / 2);
            }
        }
        const auto knowledge = std::make_unique<engine::Knowledge>(
            generation.rules, weights(engine::role_of(generation.rules, Colour::Black)),
            weights(engine::role_of(generation.rules, Colour::White)));
        engine::Engine player(small_table_bytes / 4);
        player.use(*knowledge);
        for (int round = 0; round < games; ++round) {
            Game opening = level_opening({.rules = generation.rules}, player, generation.nodes / 2, random_);
            const engine::Limits limits{.nodes = generation.nodes, .noise = 20, .seed = random_.next()};
            const PlayedGame played = play_out(std::move(opening), player, player, limits);
            learn_from(played, *knowledge, lessons_);
            learn_from_detours(played, *knowledge, player, generation.nodes / 2, random_, lessons_);
        }
    }

    void fit(Role role) {
        const Lessons& lessons = lessons_[static_cast<int>(role)];
        const bool plain = role == Role::Plain;
        const float pull = plain ? 1 : 4;
        const double value_loss =
            fit_part(role, evaluation_part,
                     {.weights_of_term = value_terms(), .pull = 300 * pull, .step = 0.002F}, lessons.values);
        const double move_loss =
            fit_part(role, ordering_part, {.weights_of_term = move_terms(), .pull = 10 * pull, .step = 0.02F},
                     lessons.moves);
        if (plain) weights(Role::RenjuBlack) = weights(Role::RenjuWhite) = weights(Role::Plain);
        fmt::print(stderr, "  {} positions, loss {:.4f}; {} moves, loss {:.4f}\n", lessons.values.size(),
                   value_loss, lessons.moves.size(), move_loss);
    }

    const WeightsByRole& all_weights() const { return weights_; }

private:
    Weights& weights(Role role) { return weights_[static_cast<int>(role)]; }

    double fit_part(Role role, const Part& part, Regression regression, std::span<const Sample> samples) {
        const auto in_logits = [&](int weight) { return static_cast<float>(weight) / part.units_per_logit; };
        for (int i = 0; i < engine::block::end; ++i) {
            regression.weights.push_back(in_logits(weights(role)[i]));
            regression.anchors.push_back(role == Role::Plain ? 0 : in_logits(weights(Role::Plain)[i]));
        }
        const double loss = regression.fit(samples, 20 + static_cast<int>(samples.size()) / 40, random_);
        for (int i = part.begin; i < part.end; ++i) {
            weights(role)[i] = static_cast<int>(std::lround(regression.weights[i] * part.units_per_logit));
        }
        return loss;
    }

    engine::Random random_{1};
    WeightsByRole weights_{};
    std::array<Lessons, engine::role_count> lessons_;
};

}  // namespace

void run_fit(const FitOptions& options) {
    // Opening to append finds a bad path early, and keeps the old weights until the new are ready.
    if (!std::ofstream(options.output, std::ios::app))
        throw std::runtime_error("cannot write " + options.output);
    Fitter fitter;
    for (const Generation& generation : schedule) {
        const int games = static_cast<int>(std::ceil(generation.games * options.scale));
        fmt::print(stderr, "{}: {} games at {} nodes a move\n", id_of(generation.rules), games,
                   generation.nodes);
        fitter.play(generation, games);
        fitter.fit(engine::role_of(generation.rules, Colour::Black));
        if (generation.rules == Rules::Renju) fitter.fit(Role::RenjuWhite);
    }
    write_weights(options.output, fitter.all_weights());
}

}  // namespace gomoku::bench
