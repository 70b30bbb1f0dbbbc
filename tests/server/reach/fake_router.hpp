#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "server/reach/site.hpp"

namespace gomoku::server::reach {

/// Like a real one that isn't careful, it lets anyone overwrite or remove any mapping.
class FakeRouter final : public Router {
public:
    struct Entry {
        Holder holder;
        Seconds ends_at = Seconds::max();
    };

    explicit FakeRouter(const Seconds& now) : now_(now) {}

    std::optional<RouterState> state() override {
        if (!answers()) return std::nullopt;
        return RouterState{uplink, outside_address, now_ - started_at};
    }

    std::optional<Holder> holder_of(Port port) override {
        if (!answers()) return std::nullopt;
        return speaks_nat_pmp ? Holder::Untold : holder(port);
    }

    std::optional<Grant> map(Port port, Seconds lease) override {
        if (!answers()) return std::nullopt;
        if (speaks_nat_pmp && !allows(port)) return Grant{Grant::Answer::NoPortAtAll};
        if (!allows(port) || (refuses_renewals && holder(port) == Holder::Us)) return Grant{};
        if (has_no_leases && lease != Seconds(0)) return Grant{Grant::Answer::OnlyPermanent};
        while (speaks_nat_pmp && holder(port) == Holder::SomeoneElse) ++port;
        lease = std::min(lease, longest_lease);
        table[port] = {Holder::Us, lease == Seconds(0) ? Seconds::max() : now_ + lease};
        ++grants;
        return Grant{Grant::Answer::Granted, port, lease};
    }

    void unmap(Port port) override {
        if (answers() && (!speaks_nat_pmp || holder(port) == Holder::Us)) table.erase(port);
    }

    Holder holder(Port port) const {
        const auto found = table.find(port);
        return found == table.end() || found->second.ends_at <= now_ ? Holder::Nobody : found->second.holder;
    }

    void restart() {
        table.clear();
        started_at = now_;
    }

    bool is_silent = false;
    bool speaks_nat_pmp = false;
    bool has_no_leases = false;
    bool refuses_renewals = false;
    std::function<bool(Port)> allows = [](Port) { return true; };
    Seconds longest_lease = Seconds::max();
    RouterState::Uplink uplink = RouterState::Uplink::Up;
    Ipv4 outside_address = parse_ipv4("203.0.113.7");
    Seconds started_at{0};
    std::map<Port, Entry> table;
    int requests = 0;
    int grants = 0;

private:
    bool answers() {
        ++requests;
        return !is_silent;
    }

    const Seconds& now_;
};

}  // namespace gomoku::server::reach
