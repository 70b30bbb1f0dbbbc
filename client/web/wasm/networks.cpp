#include "client/web/wasm/networks.hpp"

#include <map>
#include <memory>

#include "common/engine/nnue/network.hpp"

namespace gomoku {
namespace {

std::unique_ptr<engine::Network>& fetched_network(Rules rules) {
    static std::map<Rules, std::unique_ptr<engine::Network>> networks;
    return networks[*engine::Network::rules_for(rules)];
}

}  // namespace

const engine::Network* engine::Network::of(Rules rules, int size) {
    return exists_for(rules, size) ? fetched_network(rules).get() : nullptr;
}

namespace page {

std::optional<js::Value> missing_network(Rules rules, int size) {
    if (!engine::Network::exists_for(rules, size) || fetched_network(rules)) return std::nullopt;
    return js::host("missingWeights", {id_of(*engine::Network::rules_for(rules))});
}

/// Returns false if the bytes are not a network's.
[[clang::export_name("add_network")]] js::Value add_network_call(js::Value request) {
    const auto rules = parse_rules(request["rules"].text());
    auto network = std::make_unique<engine::Network>();
    if (!rules || !engine::Network::rules_for(*rules) ||
        !request["bytes"].copy_to({reinterpret_cast<char*>(network.get()), sizeof(engine::Network)}))
        return false;
    fetched_network(*rules) = std::move(network);
    return true;
}

}  // namespace page
}  // namespace gomoku
