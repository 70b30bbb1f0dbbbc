#include "server/net/connection.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"
#include "server/net/http/http_transport.hpp"
#include "server/net/line_transport.hpp"
#include "server/net/proxies/proxy_header_transport.hpp"

namespace gomoku::server {
namespace {

constexpr char tls_handshake_byte = 0x16;
constexpr Millis closing_patience{2000};

}  // namespace

Connection::Connection(ConnectionId id, Socket socket, const IpAddress& peer,
                       const ConnectionContext& context, NetworkHandler& handler, ConnectionOwner& owner)
    : id_(id),
      context_(context),
      handler_(handler),
      owner_(owner),
      stream_(std::move(socket), context.poller),
      peer_(peer) {
    set_deadline(context.limits.hello);
}

void Connection::start() {
    when_readable([this] { look_at_first_byte(); });
}

/// This is where a transport is chosen. It runs again after a PROXY header, and on what is inside TLS.
void Connection::look_at_first_byte() {
    if (transport_) return;
    IoError error;
    char byte = 0;
    stream_.peek(asio::buffer(&byte, 1), error);
    if (error == asio::error::would_block) return start();
    if (error && error != asio::error::eof) return abort();
    if (byte == tls_handshake_byte && !stream_.has_tls()) return shake_hands();
    if (stream_.has_tls() || ProxyHeader::parse({&byte, 1}).status == ProxyHeader::Status::Absent)
        return begin_without_header({}, byte);
    transport_ = std::make_unique<ProxyHeaderTransport>(*this);
    transport_->start({});
}

void Connection::begin_after(const ProxyHeader& header) {
    transport_.reset();
    const bool is_first = !peer_.has_sent_header();
    const IpAddress sender = peer_.address();
    peer_.take(header, context_.face.proxies);
    // Nobody knows where a malformed header ends, and a peer could send further ones for ever.
    if (header.status == ProxyHeader::Status::Malformed || !is_first) return start_lines();
    // Otherwise a refusal waits to be given in whatever the client speaks.
    start();
    if (!refusal().empty()) return context_.proxy_warnings.note_untrusted(sender);
    if (header.client) owner_.on_forwarded(id_, *header.client);
}

void Connection::begin_without_header(const std::string& input, char first_byte) {
    // An HTTP method is in capitals, and no JSON begins with one.
    if (first_byte < 'A' || first_byte > 'Z') return start_lines(input);
    stream_.set_priority(Priority::Low);
    transport_ = make_http_transport(*this);
    transport_->start(input);
}

Caller Connection::caller(const Forwarding& forwarding) const {
    const TrustedProxies& proxies = context_.face.proxies;
    if (!forwarding.forwarded_for.empty() && !peer_.has_sent_header() && !proxies.contains(peer_.address()))
        context_.proxy_warnings.note_untrusted(peer_.address());
    return peer_.caller(stream_.has_tls(), forwarding, proxies);
}

void Connection::shake_hands() {
    const IoError error = stream_.handshake(context_.tls);
    // The costly step is the first. Finishing before more are begun keeps few handshakes in memory.
    stream_.set_priority(Priority::Normal);
    if (error == asio::error::would_block) return when_readable([this] { shake_hands(); });
    if (error) return abort();
    start();
}

void Connection::start_lines(std::string_view input) {
    begin_protocol(std::make_unique<LineTransport>(*this), input, {});
}

void Connection::begin_protocol(std::unique_ptr<Transport> transport, std::string_view input,
                                const Forwarding& forwarding) {
    transport_ = std::move(transport);
    if (!refusal().empty()) {
        send(std::make_shared<const std::string>(
            proto::encode(proto::Reply{{}, Error{ErrorCode::NotAllowed, std::string(refusal())}})));
        close_after_sending();
    }
    if (state_ == State::Open) {
        stream_.set_priority(Priority::Normal);
        speaks_protocol_ = true;
        owner_.on_protocol(id_, caller(forwarding));
    }
    transport_->start(speaks_protocol_ ? input : std::string_view{});
}

void Connection::end_if_late(Scheduler::Instant now) {
    if (state_ != State::Open || now < deadline_) return;
    if (transport_) transport_->time_out();
    close_at_once();
}

void Connection::shorten_deadline(Millis from_now) {
    deadline_ = std::min<Scheduler::Instant>(deadline_, std::chrono::steady_clock::now() + from_now);
}

void Connection::prioritise() {
    if (state_ == State::Open && !input_has_ended_) stream_.set_priority(Priority::High);
}

void Connection::keep_alive() {
    if (state_ == State::Open) transport_->keep_alive();
}

void Connection::send(std::shared_ptr<const std::string> lines) {
    const auto most_bytes = static_cast<std::size_t>(context_.limits.send_queue_bytes);
    if (state_ == State::Open) write_while_it_goes(most_bytes);
    if (state_ != State::Open) return;
    if (send_queue_.bytes() > most_bytes) return drop_for_not_reading();
    send_queue_.push(std::move(lines));
    flush();
}

void Connection::drop_for_not_reading() {
    spdlog::info("connection {} is dropped: it has stopped reading", id_);
    abort();
}

void Connection::write_while_it_goes(std::size_t bytes_to_leave) {
    while (send_queue_.bytes() > bytes_to_leave && transport_ && state_ != State::Aborted) {
        const std::size_t before = send_queue_.bytes();
        transport_->write();
        if (send_queue_.bytes() == before) return;
    }
}

void Connection::flush() {
    if (std::exchange(flush_is_due_, true)) return;
    context_.scheduler.add(stream_.priority(), unless_aborted([this] {
                               flush_is_due_ = false;
                               if (transport_) transport_->write();
                           }));
}

void Connection::after_writing(const IoError& error, bool has_more) {
    if (error && error != asio::error::would_block) return abort();
    if ((!error && !has_more) || std::exchange(write_is_coming_, true)) return;
    when_writable([this] {
        write_is_coming_ = false;
        transport_->write();
    });
}

void Connection::close_after_sending() {
    if (state_ != State::Open) return;
    state_ = State::Closing;
    stream_.set_priority(Priority::Low);
    flush();
    after(closing_patience, [this] { close_at_once(); });
}

void Connection::close_at_once() {
    if (state_ == State::Aborted) return;
    state_ = State::Closing;
    // A peer that has not shown what it speaks is told in lines.
    if (!transport_ && !stream_.is_shaking_hands()) start_lines();
    write_while_it_goes(0);
    if (transport_ && state_ != State::Aborted) transport_->write();
    abort();
}

/// After a half close, as from `echo ... | nc`, the replies are still wanted.
void Connection::input_ended() {
    input_has_ended_ = true;
    stream_.set_priority(Priority::Low);
    if (output_has_ended_) return abort();
    if (speaks_protocol_) handler_.on_end_of_input(id_);
}

IoError Connection::end_output() {
    if (output_has_ended_) return {};
    if (const IoError error = stream_.end_output()) return error;
    output_has_ended_ = true;
    if (input_has_ended_) abort();
    return {};
}

void Connection::abort() {
    if (std::exchange(state_, State::Aborted) == State::Aborted) return;
    finish();
}

/// Closing the stream lets go of the tasks that wait on it, which must be over before the connection is.
void Connection::finish() {
    context_.scheduler.add(Priority::Low, [self = shared_from_this()] {
        self->stream_.close();
        if (self->tasks_ > 0) return self->finish();
        self->owner_.on_closed(self->id_);
    });
}

/// The timer belongs to its wait, so that an idle connection has none.
void Connection::after(Millis delay, Scheduler::Task task) {
    const auto timer = std::make_shared<Timer>(stream_.get_executor(), delay);
    timer->async_wait([timer, weak = weak_from_this(), then = std::move(task)](const IoError& /*error*/) {
        if (const auto self = weak.lock())
            self->context_.scheduler.add(self->stream_.priority(), self->unless_aborted(then));
    });
}

}  // namespace gomoku::server
