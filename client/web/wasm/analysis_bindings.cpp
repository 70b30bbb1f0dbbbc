// The analysis board's engine and solver.

#include <algorithm>
#include <utility>

#include "client/text/study_wording.hpp"
#include "client/web/wasm/networks.hpp"
#include "client/web/wasm/values.hpp"
#include "common/coach/line_search.hpp"

namespace gomoku::page {
namespace {

/// The search that the last call left, which the next one goes on with.
struct HeldSearch {
    engine::Engine engine{std::size_t{32} << 20};
    Variant kind;
    std::optional<coach::LineSearch> search;
};

}  // namespace

[[clang::export_name("deepen")]] js::Value deepen_call(js::Value request) {
    static HeldSearch held;
    const auto game = stones_from(request);
    if (!game) return no_game();
    const Variant kind{game->variant().rules, game->board().size()};
    if (const auto missing = missing_network(kind.rules, kind.size)) return *missing;
    if (std::exchange(held.kind, kind) != kind) held.engine.forget();
    if (!held.search || request["afresh"].number() != 0)
        held.search.emplace(*game, std::clamp(request["lines"].integer(), 1, coach::most_lines), held.engine);
    const bool went_deeper = held.search->deepen();
    const coach::BestLines& best = held.search->best();
    const auto line = [](const coach::Line& each) {
        return js::object({{"at", each.at}, {"winChance", each.win_chance}, {"line", each.line}});
    };
    return js::object({{"depth", best.depth},
                       {"isSettled", best.settled || !went_deeper},
                       {"lines", js::list(best.lines, line)}});
}

[[clang::export_name("prove")]] js::Value prove_call(js::Value request) {
    const auto game = stones_from(request);
    if (!game) return no_game();
    const auto question =
        request["question"].text() == "threat" ? coach::Question::Threat : coach::Question::Win;
    const std::int64_t nodes = coach::first_proof_nodes << 2 * std::clamp(request["tries"].integer(), 0, 8);
    // Only a long search asks the network the way.
    if (nodes > engine::nodes_for_short_wins) {
        if (const auto missing = missing_network(game->variant().rules, game->board().size()))
            return *missing;
    }
    const coach::Proof proof = coach::prove(*game, question, nodes);
    const bool goes_on = !proof.is_final() && nodes < coach::last_proof_nodes;
    return js::object({{"attacker", proof.attacker},
                       {"line", proof.line},
                       {"goesOn", goes_on},
                       {"text", client::proof_text(proof, question, goes_on, game->board().size())}});
}

}  // namespace gomoku::page
