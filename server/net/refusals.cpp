#include "server/net/refusals.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <utility>

#include "proto/codec.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t most_refusals = 16;
/// For the database's journals and temporary files, and for the metrics port.
constexpr std::size_t descriptors_for_the_rest = 24;

constexpr Millis refusal_patience{3000};
/// For one who has sent nothing while others may be waiting for its place.
constexpr Millis silence_patience{250};
constexpr Millis refusal_check_interval{50};
constexpr Millis retry_when_full{5000};

}  // namespace

Refusals::Refusals(asio::io_context& io, const ConnectionContext& context, std::function<void()> on_room)
    : context_(context), on_room_(std::move(on_room)), alarm_(io) {
    context_.pages = nullptr;
}

/// A new descriptor is always the lowest that is free, so its number tells how many are taken.
std::int64_t Refusals::descriptors_after(Socket& socket) {
    constexpr auto kept_back = static_cast<std::int64_t>(most_refusals + descriptors_for_the_rest);
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<std::int64_t>(limit.rlim_cur) - kept_back - socket.native_handle() - 1;
}

bool Refusals::has_room() const {
    return visitors_.size() < most_refusals;
}

void Refusals::refuse(Socket socket, const IpAddress& peer) {
    const auto now = std::chrono::steady_clock::now();
    if (now >= next_warning_at_) {
        spdlog::warn("visitors are refused for want of file descriptors; raise the limit with ulimit -n");
        next_warning_at_ = now + std::chrono::minutes(1);
    }
    if (visitors_.empty()) set_alarm();
    NetworkHandler& handler = *this;
    ConnectionOwner& owner = *this;
    const auto connection =
        std::make_shared<Connection>(++last_id_, std::move(socket), peer, context_, handler, owner);
    visitors_.emplace(last_id_, Visitor{connection, now});
    connection->start();
}

void Refusals::answer(ConnectionId id, const proto::RequestId& request) {
    const proto::Reply reply{request, Error{ErrorCode::Unavailable, "the server is full", retry_when_full}};
    Connection& connection = *visitors_.at(id).connection;
    connection.send(std::make_shared<const std::string>(proto::encode(reply)));
    connection.close_at_once();
}

void Refusals::on_line(ConnectionId id, std::string_view line) {
    const auto decoded = proto::decode_request(line, context_.limits.json_depth);
    const auto* request = std::get_if<proto::Request>(&decoded);
    answer(id, request != nullptr ? request->id : std::get<proto::Reply>(decoded).re);
}

void Refusals::on_closed(ConnectionId id) {
    visitors_.erase(id);
    on_room_();
}

void Refusals::on_alarm() {
    const auto now = std::chrono::steady_clock::now();
    for (const auto& [id, visitor] : visitors_) {
        const bool is_in_the_way = !has_room() && !visitor.connection->has_spoken();
        if (now - visitor.came_at >= (is_in_the_way ? silence_patience : refusal_patience)) answer(id, {});
    }
    if (!visitors_.empty()) set_alarm();
}

void Refusals::set_alarm() {
    alarm_.expires_after(refusal_check_interval);
    alarm_.async_wait([this](const IoError& error) {
        // In the queue it comes after the visitors whose first bytes are waiting to be looked at.
        if (!error) context_.scheduler.add(Priority::Low, [this] { on_alarm(); });
    });
}

}  // namespace gomoku::server
