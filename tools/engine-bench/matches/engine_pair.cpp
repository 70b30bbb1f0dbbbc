#include "tools/engine-bench/matches/engine_pair.hpp"

#include "tools/engine-bench/learning/weights_file.hpp"

namespace gomoku::bench {

EnginePair::EnginePair(const TuneOptions& options)
    : options_(options), variant_{.rules = options.rules, .size = options.size} {
    if (const auto why = why_unplayable(variant_)) throw std::runtime_error(in_english(*why));
    if (options.weights.empty()) networks_.fill(engine::Network::of(options.rules, options.size));
    for (std::size_t player = 0; player < options.networks.size(); ++player) {
        const std::string& path = options.networks[player];
        networks_[player] =
            path == "none" ? nullptr
                           : read_networks_.emplace_back(engine::Network::read(path, options.rules)).get();
    }
    knowledge_.fill(&engine::Knowledge::of(options.rules));
    for (std::size_t player = 0; player < options.weights.size(); ++player) {
        const WeightsByRole weights = read_weights(options.weights[player]);
        const auto of = [&](Colour mover) {
            return weights[static_cast<int>(engine::role_of(options.rules, mover))];
        };
        knowledge_[player] =
            &read_knowledge_.emplace_back(options.rules, of(Colour::Black), of(Colour::White));
    }
}

std::array<int, 2> EnginePair::play_pair(int number, const engine::Tuning& first,
                                         const engine::Tuning& second) const {
    const auto player = [&](int index, const engine::Tuning& tuning) {
        engine::Engine made(small_table_bytes * (1 + options_.move_ms / 10));
        made.use(*knowledge_[index]);
        if (networks_[index]) made.use(*networks_[index]);
        made.use(tuning);
        return made;
    };
    engine::Engine firsts = player(0, first);
    engine::Engine seconds = player(1, second);
    engine::Random random(options_.seed << 32 | number);
    const Game opening = level_opening(variant_, seconds, options_.nodes / 2, random);
    engine::Limits limits{.nodes = options_.nodes, .move_only = true};
    if (options_.move_ms != 0) limits = {.time = Millis{options_.move_ms}, .move_only = true};
    return {half_points(play_out(opening, firsts, seconds, limits).winner, Colour::Black),
            half_points(play_out(opening, seconds, firsts, limits).winner, Colour::White)};
}

}  // namespace gomoku::bench
