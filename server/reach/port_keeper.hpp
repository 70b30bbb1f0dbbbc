#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "server/reach/reach_status.hpp"
#include "server/reach/router.hpp"
#include "server/reach/site.hpp"

namespace gomoku::server::reach {

enum class Protocol : std::uint8_t { Upnp, NatPmp };

/// Decides which port to ask a router for, when to ask again, and what is wrong. It has no clock, thread or
/// socket. It never changes a mapping that it can see to be somebody else's.
class PortKeeper {
public:
    /// Returns null if no router answers the search.
    using Search = std::function<std::shared_ptr<Router>(Protocol, const Site&)>;

    /// After `stop`, it makes no new mapping.
    PortKeeper(Port inside_port, Search search, std::stop_token stop);

    /// Does what is due, and returns how soon to call again.
    Seconds tend(const Site& site, Seconds now);
    void remove_mapping();

    const ReachStatus& status() const { return status_; }
    /// The one call that is safe from any thread.
    bool may_have_mapping() const { return may_have_mapping_; }

private:
    struct Mapping {
        std::shared_ptr<Router> router;
        Port port = 0;
        bool is_ours = true;
        Seconds renew_at = Seconds::max();
        Seconds heard_at{0};
        RouterState state;  ///< As heard then.
    };

    void move_to(const Site& site);
    void ask_router(Seconds now);
    ReachProblem search_and_map(Seconds now);
    ReachProblem keep_mapped(const std::shared_ptr<Router>& router, Seconds now);
    bool is_in_force(Holder holder, const RouterState& state, Seconds now) const;
    ReachProblem choose_port(const std::shared_ptr<Router>& router, Seconds now);
    std::optional<ReachProblem> take(const std::shared_ptr<Router>& router, Port port, Holder holder,
                                     Seconds now);
    std::vector<Port> ports_to_try() const;
    void report_open(Ipv4 address, Port port);
    void report(ReachProblem problem);

    Port inside_port_;
    Search search_;
    std::stop_token stop_;

    Site site_;
    std::array<Protocol, 2> protocols_{Protocol::Upnp, Protocol::NatPmp};  ///< The last to work is first.
    Port port_in_links_;
    std::optional<Mapping> mapping_;
    std::atomic<bool> may_have_mapping_ = false;
    Seconds ask_at_{0};
    Seconds retry_pause_{0};
    ReachStatus status_{.state = ReachStatus::State::Asking};
};

}  // namespace gomoku::server::reach
