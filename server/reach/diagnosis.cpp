#include "server/reach/diagnosis.hpp"

#include <array>

#include "common/net/own_addresses.hpp"
#include "server/reach/site.hpp"

namespace gomoku::server::reach {
namespace {

struct Block {
    const char* first;
    int bits;
    ReachProblem problem;
};

constexpr std::array special_blocks{
    Block{"100.64.0.0", 10, ReachProblem::SharedAddress},
    Block{"192.0.0.0", 24, ReachProblem::SharedAddress},  // The end of a provider's tunnel over IPv6.
    Block{"198.18.0.0", 15, ReachProblem::RouterBehindRouter},
    Block{"0.0.0.0", 8, ReachProblem::RouterOffline},
    Block{"224.0.0.0", 3, ReachProblem::RouterOffline},
};

}  // namespace

ReachProblem problem_with(Ipv4 outside_address) {
    for (const Block& block : special_blocks) {
        if ((outside_address ^ parse_ipv4(block.first)) >> (32 - block.bits) == 0) return block.problem;
    }
    const auto reach = net::reach_of(ipv4_text(outside_address));
    if (reach == net::Reach::Internet) return ReachProblem::None;
    return reach == net::Reach::LocalNetwork ? ReachProblem::RouterBehindRouter : ReachProblem::RouterOffline;
}

ReachProblem problem_with(const RouterState& state) {
    if (state.uplink == RouterState::Uplink::Down) return ReachProblem::RouterOffline;
    if (state.outside_address != 0) return problem_with(state.outside_address);
    // miniupnpd says that it is connected, but hides an address that is private or shared.
    return state.uplink == RouterState::Uplink::Up ? ReachProblem::RouterBehindRouter
                                                   : ReachProblem::RouterRefuses;
}

}  // namespace gomoku::server::reach
