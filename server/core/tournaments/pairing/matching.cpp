#include "server/core/tournaments/pairing/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace gomoku::pairing {

std::optional<std::vector<std::array<int, 2>>> cheapest_matching(int nodes,
                                                                 const std::vector<PossiblePair>& pairs) {
    using Graph = lemon::SmartGraph;
    using Weights = Graph::EdgeMap<std::int64_t>;

    Graph graph;
    graph.reserveEdge(static_cast<int>(pairs.size()));
    for (int node = 0; node < nodes; ++node) graph.addNode();
    for (const auto& pair : pairs) {
        graph.addEdge(Graph::nodeFromId(pair.nodes[0]), Graph::nodeFromId(pair.nodes[1]));
    }
    Weights weights(graph);
    for (int id = 0; id < graph.edgeNum(); ++id) weights[Graph::edgeFromId(id)] = -pairs[id].cost;

    lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
    if (!matching.run()) return std::nullopt;

    std::vector<std::array<int, 2>> chosen;
    for (int id = 0; id < graph.edgeNum(); ++id) {
        if (matching.matching(Graph::edgeFromId(id))) chosen.push_back(pairs[id].nodes);
    }
    return chosen;
}

}  // namespace gomoku::pairing
