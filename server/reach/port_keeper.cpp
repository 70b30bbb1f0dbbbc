#include "server/reach/port_keeper.hpp"

#include <algorithm>
#include <utility>

#include "server/reach/diagnosis.hpp"

namespace gomoku::server::reach {
namespace {

using namespace std::chrono_literals;

/// It is also how long a crash leaves the port open.
constexpr Seconds wanted_lease = 20min;
constexpr Seconds check_pause = 1min;
constexpr Seconds short_pause = 15s;
constexpr Seconds longest_retry_pause = 5min;
/// A router that restarts is silent for about this long, and the links that are out then work again.
constexpr Seconds patience = 2min;

std::optional<Grant> map_for_as_long_as_allowed(Router& router, Port port) {
    const auto grant = router.map(port, wanted_lease);
    return grant && grant->answer == Grant::Answer::OnlyPermanent ? router.map(port, 0s) : grant;
}

}  // namespace

PortKeeper::PortKeeper(Port inside_port, Search search, std::stop_token stop)
    : inside_port_(inside_port),
      search_(std::move(search)),
      stop_(std::move(stop)),
      port_in_links_(inside_port) {}

Seconds PortKeeper::tend(const Site& site, Seconds now) {
    move_to(site);
    Seconds pause = short_pause;
    if (site.is_loopback) {
        report(ReachProblem::ListensOnLoopback);
    } else if (problem_with(site.address) == ReachProblem::None) {
        report_open(site.address, inside_port_);
    } else {
        if (now >= ask_at_) ask_router(now);
        pause = std::clamp(ask_at_ - now, 1s, short_pause);
    }
    may_have_mapping_ = mapping_.has_value();
    return pause;
}

void PortKeeper::remove_mapping() {
    const auto mapping = std::exchange(mapping_, std::nullopt);
    if (!mapping || !mapping->is_ours) return;
    // The router may have restarted since, and given the port to another.
    const auto holder = mapping->router->holder_of(mapping->port);
    if (holder == Holder::Us || holder == Holder::Untold) mapping->router->unmap(mapping->port);
}

void PortKeeper::move_to(const Site& site) {
    if (site.address != site_.address || site.gateway != site_.gateway) {
        if (site.gateway == site_.gateway) remove_mapping();
        mapping_.reset();
        ask_at_ = retry_pause_ = 0s;
    }
    site_ = site;
    status_.ipv6 = site.ipv6;
}

void PortKeeper::ask_router(Seconds now) {
    ReachProblem problem = ReachProblem::NoRouter;
    if (mapping_) problem = keep_mapped(std::shared_ptr(mapping_->router), now);
    if (problem == ReachProblem::NoRouter && site_.gateway != 0) problem = search_and_map(now);

    if (problem == ReachProblem::None) {
        report_open(mapping_->state.outside_address, mapping_->port);
        ask_at_ = std::min(now + check_pause, mapping_->renew_at);
        retry_pause_ = 0s;
    } else if (problem == ReachProblem::NoRouter && mapping_ &&
               now < mapping_->heard_at + check_pause + patience) {
        ask_at_ = now + short_pause;
    } else {
        // A mobile modem puts this machine itself on the provider's shared network.
        const bool is_shared = problem_with(site_.address) == ReachProblem::SharedAddress;
        report(problem == ReachProblem::NoRouter && is_shared ? ReachProblem::SharedAddress : problem);
        retry_pause_ = std::clamp(2 * retry_pause_, short_pause, longest_retry_pause);
        ask_at_ = now + retry_pause_;
    }
}

ReachProblem PortKeeper::search_and_map(Seconds now) {
    ReachProblem problem = ReachProblem::NoRouter;
    for (const Protocol protocol : std::array(protocols_)) {
        const auto router = stop_.stop_requested() ? nullptr : search_(protocol, site_);
        if (!router) continue;
        const bool was_in_use = protocol == protocols_.front();
        // It may have come back on another port, and with its mappings.
        if (mapping_ && was_in_use) mapping_->router = router;
        const ReachProblem answer = keep_mapped(router, now);
        if (answer == ReachProblem::None) {
            if (!was_in_use) std::ranges::reverse(protocols_);
            return answer;
        }
        problem = std::max(problem, answer);
    }
    return problem;
}

/// `NoRouter` means that it is silent.
ReachProblem PortKeeper::keep_mapped(const std::shared_ptr<Router>& router, Seconds now) {
    const auto state = router->state();
    if (!state) return ReachProblem::NoRouter;
    const bool has_our_mapping = mapping_ && mapping_->router == router;

    ReachProblem problem = problem_with(*state);
    if (problem == ReachProblem::None) {
        const auto holder = has_our_mapping ? router->holder_of(mapping_->port) : Holder::Nobody;
        if (!holder) return ReachProblem::NoRouter;
        if (!has_our_mapping || !is_in_force(*holder, *state, now)) problem = choose_port(router, now);
    }
    if (problem == ReachProblem::None) {
        mapping_->heard_at = now;
        mapping_->state = *state;
    } else if (has_our_mapping && problem != ReachProblem::NoRouter) {
        remove_mapping();
    }
    return problem;
}

bool PortKeeper::is_in_force(Holder holder, const RouterState& state, Seconds now) const {
    if (now >= mapping_->renew_at || state.outside_address != mapping_->state.outside_address) return false;
    if (holder != Holder::Untold) return holder == (mapping_->is_ours ? Holder::Us : Holder::SomeoneForUs);
    // RFC 6886 tells a restart by the router's clock, which may run an eighth slow.
    return state.uptime + 2s >= mapping_->state.uptime + (now - mapping_->heard_at) * 7 / 8;
}

/// A port that leads here already comes before a free one, so that links outlive a crash.
ReachProblem PortKeeper::choose_port(const std::shared_ptr<Router>& router, Seconds now) {
    std::vector<std::pair<Port, Holder>> free_ports;
    for (const Port port : ports_to_try()) {
        const auto holder = stop_.stop_requested() ? std::nullopt : router->holder_of(port);
        if (!holder) return ReachProblem::NoRouter;
        if (holder == Holder::Us || holder == Holder::SomeoneForUs) {
            if (const auto outcome = take(router, port, *holder, now)) return *outcome;
        } else if (holder != Holder::SomeoneElse) {
            free_ports.emplace_back(port, *holder);
        }
    }
    for (const auto& [port, holder] : free_ports) {
        if (const auto outcome = take(router, port, holder, now)) return *outcome;
    }
    return ReachProblem::RouterRefuses;
}

/// Empty if another port is worth a try.
std::optional<ReachProblem> PortKeeper::take(const std::shared_ptr<Router>& router, Port port, Holder holder,
                                             Seconds now) {
    Mapping taken{.router = router, .port = port, .is_ours = holder != Holder::SomeoneForUs};
    if (taken.is_ours) {
        may_have_mapping_ = true;  // Before the look at stop_, so that whoever stops us knows to wait.
        if (stop_.stop_requested()) return ReachProblem::NoRouter;
        auto grant = map_for_as_long_as_allowed(*router, port);
        if (grant && grant->answer != Grant::Answer::Granted && holder == Holder::Us) {
            // Some routers take a renewal for a clash.
            router->unmap(port);
            grant = map_for_as_long_as_allowed(*router, port);
        }
        if (!grant) return ReachProblem::NoRouter;
        if (grant->answer == Grant::Answer::NoPortAtAll) return ReachProblem::RouterRefuses;
        if (grant->answer != Grant::Answer::Granted) return std::nullopt;
        taken.port = grant->port;
        if (grant->lease > 0s) taken.renew_at = now + std::clamp(grant->lease, 10s, wanted_lease) / 2;
    }
    port_in_links_ = taken.port;
    mapping_ = std::move(taken);
    return ReachProblem::None;
}

/// The inside port is always among them, since some routers allow no other.
std::vector<Port> PortKeeper::ports_to_try() const {
    constexpr int other_ports = 9;
    constexpr int lowest = 1024;  // Routers keep those below for themselves.
    constexpr int count = 65536 - lowest;
    std::vector<Port> ports{port_in_links_};
    const auto add = [&](int port) {
        if (port != port_in_links_) ports.push_back(static_cast<Port>(port));
    };
    add(inside_port_);
    for (int step = 1; step <= other_ports; ++step)
        add(lowest + (inside_port_ - lowest + count + step) % count);
    return ports;
}

void PortKeeper::report_open(Ipv4 address, Port port) {
    status_ = {
        .state = ReachStatus::State::Open, .address = ipv4_text(address), .port = port, .ipv6 = site_.ipv6};
}

void PortKeeper::report(ReachProblem problem) {
    status_ = {.state = ReachStatus::State::Failed, .problem = problem, .ipv6 = site_.ipv6};
}

}  // namespace gomoku::server::reach
