#include "server/reach/upnp_router.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <cstdlib>
#include <set>
#include <string_view>
#include <utility>

#include "server/reach/diagnosis.hpp"

namespace gomoku::server::reach {
namespace {

/// By this we know our own mappings after a crash.
constexpr const char* description = "Gomoku";

constexpr int invalid_arguments = 402;
constexpr int not_authorised = 606;
constexpr int no_such_entry = 714;
constexpr int only_permanent_leases = 725;

/// Room for any value that miniupnpc copies out, of which a description is the longest, at 80.
using Field = std::array<char, 128>;

class UpnpRouter final : public Router {
public:
    UpnpRouter(std::string url, std::string service, Ipv4 inside_address, Port inside_port)
        : url_(std::move(url)),
          service_(std::move(service)),
          inside_address_(ipv4_text(inside_address)),
          inside_port_(std::to_string(inside_port)) {}

    std::optional<RouterState> state() override {
        Field status{};
        Field address{};
        unsigned uptime = 0;
        const int status_result =
            UPNP_GetStatusInfo(url_.c_str(), service_.c_str(), status.data(), &uptime, nullptr);
        if (status_result == UPNPCOMMAND_HTTP_ERROR) return std::nullopt;
        const int result = UPNP_GetExternalIPAddress(url_.c_str(), service_.c_str(), address.data());
        // Two answers that aren't UPnP's mean that the service has moved.
        if (result == UPNPCOMMAND_HTTP_ERROR || (result < 0 && status_result < 0)) return std::nullopt;

        RouterState state{.outside_address = parse_ipv4(address.data()), .uptime = Seconds(uptime)};
        const std::string_view word = status.data();
        if (word == "Disconnected" || word == "Connecting") state.uplink = RouterState::Uplink::Down;
        if ((word == "Connected" || word == "Up") && result != not_authorised)
            state.uplink = RouterState::Uplink::Up;
        return state;
    }

    std::optional<Holder> holder_of(Port port) override {
        const Entry entry = look_up(port);
        if (entry.result == UPNPCOMMAND_HTTP_ERROR) return std::nullopt;
        if (entry.result == no_such_entry) return Holder::Nobody;
        if (entry.result != UPNPCOMMAND_SUCCESS) return Holder::Untold;
        if (entry.address.data() != inside_address_ || entry.port.data() != inside_port_)
            return Holder::SomeoneElse;
        if (std::string_view(entry.description.data()) == description) return Holder::Us;
        return entry.enabled.front() == '0' ? Holder::SomeoneElse : Holder::SomeoneForUs;
    }

    std::optional<Grant> map(Port port, Seconds lease) override {
        const int result = UPNP_AddPortMapping(url_.c_str(), service_.c_str(), std::to_string(port).c_str(),
                                               inside_port_.c_str(), inside_address_.c_str(), description,
                                               "TCP", nullptr, std::to_string(lease.count()).c_str());
        if (result == UPNPCOMMAND_HTTP_ERROR) return std::nullopt;
        // Not every router that has no leases knows the code for saying so.
        if (result == only_permanent_leases || result == invalid_arguments)
            return Grant{Grant::Answer::OnlyPermanent};
        if (result != UPNPCOMMAND_SUCCESS) return Grant{Grant::Answer::Refused};
        // The answer doesn't say if the lease was cut short.
        const Seconds left(std::strtol(look_up(port).seconds_left.data(), nullptr, 10));
        return Grant{Grant::Answer::Granted, port, left > Seconds(0) ? left : lease};
    }

    void unmap(Port port) override {
        UPNP_DeletePortMapping(url_.c_str(), service_.c_str(), std::to_string(port).c_str(), "TCP", nullptr);
    }

private:
    struct Entry {
        int result = 0;
        Field address{};
        Field port{};
        Field description{};
        Field enabled{};
        Field seconds_left{};
    };

    Entry look_up(Port port) const {
        Entry entry;
        entry.result = UPNP_GetSpecificPortMappingEntry(
            url_.c_str(), service_.c_str(), std::to_string(port).c_str(), "TCP", nullptr,
            entry.address.data(), entry.port.data(), entry.description.data(), entry.enabled.data(),
            entry.seconds_left.data());
        return entry;
    }

    std::string url_;
    std::string service_;
    std::string inside_address_;
    std::string inside_port_;
};

/// Any device may answer a search, and name any URL. Only the gateway can forward a port, so only it is
/// called.
bool is_on_gateway(const char* url, const Site& site) {
    const std::string origin = "http://" + ipv4_text(site.gateway);
    const std::string_view text = url == nullptr ? "" : url;
    return text.starts_with(origin + ":") || text.starts_with(origin + "/");
}

std::set<std::string> search_for_descriptions(const Site& site) {
    constexpr std::size_t most_descriptions = 4;
    constexpr int wait_ms = 1200;  // A router may take a second to answer.
    constexpr unsigned char hops = 1;
    constexpr std::array<const char*, 5> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                               "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                               "urn:schemas-upnp-org:service:WANIPConnection:1",
                                               "urn:schemas-upnp-org:service:WANPPPConnection:1", nullptr};
    const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> found(
        upnpDiscoverDevices(kinds.data(), wait_ms, ipv4_text(site.address).c_str(), /*minissdpdsock=*/"",
                            UPNP_LOCAL_PORT_ANY, /*ipv6=*/0, hops, nullptr, /*searchalltypes=*/1),
        freeUPNPDevlist);
    std::set<std::string> urls;
    for (const UPNPDev* each = found.get(); each != nullptr && urls.size() < most_descriptions;
         each = each->pNext) {
        if (is_on_gateway(each->descURL, site)) urls.insert(each->descURL);
    }
    return urls;
}

/// A router may list one connection for a cable and one for PPP, and use either.
std::vector<std::shared_ptr<Router>> connections_in(const std::string& url, const Site& site,
                                                    Port inside_port) {
    std::vector<std::shared_ptr<Router>> connections;
    UPNPUrls urls{};
    IGDdatas device{};
    if (UPNP_GetIGDFromUrl(url.c_str(), &urls, &device, nullptr, 0) == 0) return connections;
    for (const IGDdatas_service& service : {device.first, device.second}) {
        FreeUPNPUrls(&urls);
        device.first = service;
        GetUPNPUrls(&urls, &device, url.c_str(), 0);
        if (service.servicetype[0] != '\0' && is_on_gateway(urls.controlURL, site)) {
            connections.push_back(std::make_shared<UpnpRouter>(urls.controlURL, service.servicetype,
                                                               site.address, inside_port));
        }
    }
    FreeUPNPUrls(&urls);
    return connections;
}

}  // namespace

std::shared_ptr<Router> find_upnp_router(const Site& site, Port inside_port) {
    std::shared_ptr<Router> best;
    ReachProblem best_problem = ReachProblem::NoRouter;
    for (const std::string& url : search_for_descriptions(site)) {
        for (const auto& connection : connections_in(url, site, inside_port)) {
            const auto state = connection->state();
            const ReachProblem problem = state ? problem_with(*state) : ReachProblem::NoRouter;
            if (problem == ReachProblem::None) return connection;
            if (problem <= best_problem) continue;
            best = connection;
            best_problem = problem;
        }
    }
    return best;
}

}  // namespace gomoku::server::reach
