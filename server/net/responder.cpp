#include "server/net/responder.hpp"

#include <algorithm>
#include <tuple>

#include "common/net/subnets.hpp"

namespace gomoku::server {
namespace {

using boost::asio::ip::address_v4;
using boost::asio::ip::udp;

constexpr Rate answers_allowed{100, 600};

}  // namespace

Responder::Responder(boost::asio::io_context& io, const boost::asio::ip::address& listener,
                     const proto::HostAnswer& answer)
    : host_(listener.to_string()), answer_(proto::encode(answer)), queries_(io), answers_(io) {
    address_v4 hears;
    address_v4 speaks;
    if (!listener.is_unspecified()) {
        const std::vector<net::Subnet> subnets = net::subnets_of(host_);
        if (subnets.empty()) return;
        // A socket bound to the machine's own address would hear no broadcast.
        hears = address_v4(subnets.front().broadcast());
        speaks = listener.to_v4();
    }
    queries_.open(udp::v4());
    queries_.set_option(udp::socket::reuse_address(true));  // Every host on this machine hears each query.
    queries_.bind({hears, proto::default_port});
    answers_.open(udp::v4());
    answers_.bind({speaks, 0});
    answers_.non_blocking(true);
}

void Responder::start() {
    if (queries_.is_open()) receive();
}

void Responder::receive() {
    const auto then = [this, weak = weak_from_this()](const boost::system::error_code& error,
                                                      std::size_t length) {
        if (weak.expired()) return;
        if (!error) on_datagram({datagram_.data(), length});
        receive();
    };
    queries_.async_receive_from(boost::asio::buffer(datagram_), asker_, then);
}

void Responder::on_datagram(std::string_view datagram) {
    const Time now(std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch()));
    if (pace_.take(answers_allowed, now) || !proto::is_discovery_query(datagram)) return;
    const auto holds_asker = [&](const net::Subnet& subnet) {
        return subnet.contains(asker_.address().to_v4().to_uint());
    };
    if (std::ranges::none_of(net::subnets_of(host_), holds_asker)) return;
    boost::system::error_code lost_like_any_datagram;
    std::ignore = answers_.send_to(boost::asio::buffer(answer_), asker_, 0, lost_like_any_datagram);
}

}  // namespace gomoku::server
