#include "server/reach/nat_pmp_router.hpp"

#include <natpmp.h>
#include <poll.h>
#include <sys/socket.h>

#include <cerrno>
#include <utility>

namespace gomoku::server::reach {
namespace {

/// One request and its answer. Each has a socket of its own, so that no late answer is taken for the next.
class Exchange {
public:
    /// The router maps to the address that asks, and initnatpmp() can't choose that.
    explicit Exchange(const Site& site)
        : link_{.s = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0),
                .gateway = htonl(site.gateway)} {
        const sockaddr_in from{.sin_family = AF_INET, .sin_addr = {htonl(site.address)}};
        const sockaddr_in to{
            .sin_family = AF_INET, .sin_port = htons(NATPMP_PORT), .sin_addr = {link_.gateway}};
        is_connected_ = bind(link_.s, reinterpret_cast<const sockaddr*>(&from), sizeof from) == 0 &&
                        connect(link_.s, reinterpret_cast<const sockaddr*>(&to), sizeof to) == 0;
    }
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;
    ~Exchange() { closenatpmp(&link_); }

    std::optional<natpmpresp_t> ask_address() {
        if (!is_connected_ || sendpublicaddressrequest(&link_) < 0) return std::nullopt;
        return answer(NATPMP_RESPTYPE_PUBLICADDRESS, 12);
    }

    std::optional<natpmpresp_t> ask_mapping(Port inside, Port outside, Seconds lease) {
        const auto seconds = static_cast<std::uint32_t>(lease.count());
        if (!is_connected_ ||
            sendnewportmappingrequest(&link_, NATPMP_PROTOCOL_TCP, inside, outside, seconds) < 0)
            return std::nullopt;
        return answer(NATPMP_RESPTYPE_TCPPORTMAPPING, 16);
    }

private:
    /// Left alone, the library would go on asking for two minutes.
    std::optional<natpmpresp_t> answer(int type, ssize_t size) {
        constexpr int looks = 30;
        constexpr int look_ms = 50;
        for (int look = 0; look < looks; ++look) {
            pollfd socket{.fd = link_.s, .events = POLLIN};
            poll(&socket, 1, look_ms);
            // The library reads a short answer as if it were whole.
            const ssize_t arrived = recv(link_.s, nullptr, 0, MSG_PEEK | MSG_TRUNC);
            if (arrived < 0 && errno != EAGAIN) break;
            natpmpresp_t response{};
            const int result = readnatpmpresponseorretry(&link_, &response);
            if (result == NATPMP_TRYAGAIN) continue;
            const bool is_whole = result == 0 && response.type == type && (arrived < 0 || arrived >= size);
            const bool is_refusal = result == NATPMP_ERR_NOTAUTHORIZED ||
                                    result == NATPMP_ERR_NETWORKFAILURE ||
                                    result == NATPMP_ERR_OUTOFRESOURCES;
            if (is_whole || is_refusal) return response;
            break;
        }
        return std::nullopt;
    }

    natpmp_t link_;
    bool is_connected_ = false;
};

class NatPmpRouter final : public Router {
public:
    NatPmpRouter(Site site, Port inside_port) : site_(std::move(site)), inside_port_(inside_port) {}

    std::optional<RouterState> state() override {
        constexpr int network_failure = 3;
        const auto answer = Exchange(site_).ask_address();
        if (!answer) return std::nullopt;
        if (answer->resultcode != 0 && answer->resultcode != network_failure) return RouterState{};
        const Ipv4 address = ntohl(answer->pnu.publicaddress.addr.s_addr);
        return RouterState{address == 0 ? RouterState::Uplink::Down : RouterState::Uplink::Up, address,
                           Seconds(answer->epoch)};
    }

    /// The router itself passes over a port that is taken, and removes only the asker's mappings.
    std::optional<Holder> holder_of(Port /*port*/) override { return Holder::Untold; }

    std::optional<Grant> map(Port port, Seconds lease) override {
        const auto answer = Exchange(site_).ask_mapping(inside_port_, port, lease);
        if (!answer) return std::nullopt;
        const auto& mapping = answer->pnu.newportmapping;
        if (answer->resultcode != 0 || mapping.mappedpublicport == 0 || mapping.lifetime == 0)
            return Grant{Grant::Answer::NoPortAtAll};
        return Grant{Grant::Answer::Granted, mapping.mappedpublicport, Seconds(mapping.lifetime)};
    }

    void unmap(Port /*port*/) override { Exchange(site_).ask_mapping(inside_port_, 0, Seconds(0)); }

private:
    Site site_;
    Port inside_port_;
};

}  // namespace

std::shared_ptr<Router> nat_pmp_router(const Site& site, Port inside_port) {
    return std::make_shared<NatPmpRouter>(site, inside_port);
}

}  // namespace gomoku::server::reach
