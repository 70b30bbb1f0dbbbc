#pragma once

#include <memory>
#include <string>

#include "server/net/network.hpp"
#include "server/net/proxies/peer.hpp"
#include "server/net/proxies/proxy_warnings.hpp"
#include "server/net/send_queue.hpp"
#include "server/net/stream/stream.hpp"
#include "server/net/transport.hpp"

namespace gomoku::server {

class Pages;

/// What all connections of one port share.
struct ConnectionContext {
    const Limits& limits;
    const PublicFace& face;
    ProxyWarnings& proxy_warnings;
    Scheduler& scheduler;
    Poller& poller;
    const TlsContext& tls;
    Pages* pages;  ///< Null for those who are only to be told that the server is full.
};

/// Keeps connections, and is never called from within a call to one.
class ConnectionOwner {
public:
    virtual ~ConnectionOwner() = default;

    /// A trusted proxy has said whose it is.
    virtual void on_forwarded(ConnectionId id, const IpAddress& client) = 0;
    /// It has turned out to speak the protocol. Until then its handler hears nothing.
    virtual void on_protocol(ConnectionId id, const Caller& caller) = 0;
    /// The last that is heard of it.
    virtual void on_closed(ConnectionId id) = 0;
};

/// One peer, from its first byte to the closing of its socket. It joins a stream, a transport and a send
/// queue, and tells the handler what comes of them.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(ConnectionId id, Socket socket, const IpAddress& peer, const ConnectionContext& context,
               NetworkHandler& handler, ConnectionOwner& owner);

    void start();
    ConnectionId id() const { return id_; }
    bool has_spoken() const { return transport_ != nullptr || stream_.has_tls(); }
    bool speaks_protocol() const { return speaks_protocol_; }
    bool is_idle() const { return transport_ && transport_->is_idle(); }
    /// Only for one that does not speak the protocol yet. The core has its own deadlines.
    void end_if_late(Scheduler::Instant now);
    void shorten_deadline(Millis from_now);
    void prioritise();
    void keep_alive();
    /// They are written in the connection's next turn, with all that is queued by then.
    void send(std::shared_ptr<const std::string> lines);
    void close_after_sending();
    /// Sends only what the socket takes now.
    void close_at_once();

    // The rest is for the transport.
    const ConnectionContext& context() const { return context_; }
    Stream& stream() { return stream_; }
    SendQueue& send_queue() { return send_queue_; }
    bool is_open() const { return state_ == State::Open; }
    bool is_closing() const { return state_ == State::Closing; }
    void set_deadline(Millis from_now) { deadline_ = std::chrono::steady_clock::now() + from_now; }
    /// Why its PROXY header bars it from being served, or empty.
    std::string_view refusal() const { return peer_.refusal(); }
    Caller caller(const Forwarding& forwarding) const;
    /// These three destroy the transport that there was.
    void begin_after(const ProxyHeader& header);
    void begin_without_header(const std::string& input, char first_byte);
    void begin_protocol(std::unique_ptr<Transport> transport, std::string_view input,
                        const Forwarding& forwarding);
    void received(std::string_view line) { handler_.on_line(id_, line); }
    void received_too_much() { handler_.on_line_too_long(id_); }
    void received_the_last() { handler_.on_end_of_input(id_); }
    void input_ended();
    /// Has the transport write in the connection's next turn.
    void flush();
    /// Has it write again when it can, if it must. Any error but would_block is the end.
    void after_writing(const IoError& error, bool has_more);
    IoError end_output();
    void drop_for_not_reading();
    void abort();

    /// Also waits while the handler is congested. Nothing is called once the connection is aborted.
    template <class Then>
    void when_readable(Then then) {
        ++tasks_;
        stream_.when_readable([this, then] {
            if (!begin_task()) return;
            if (state_ != State::Open || !handler_.is_congested()) return then();
            after(congestion_pause, [this, then] { when_readable(then); });
        });
    }

    template <class Then>
    void when_writable(Then then) {
        stream_.when_writable(unless_aborted(then));
    }

    /// Gives a function that may outlive the connection. It has `then` called with its argument.
    template <class Then>
    auto in_its_turn(Then then) {
        return [weak = weak_from_this(), then](auto value) {
            if (const auto self = weak.lock())
                self->context_.scheduler.add(
                    self->stream_.priority(),
                    self->unless_aborted([then, held = std::move(value)] { then(held); }));
        };
    }

private:
    enum class State : std::uint8_t { Open, Closing, Aborted };

    static constexpr Millis congestion_pause{10};

    /// The connection outlasts its tasks by counting them. With a shared pointer each would need the heap.
    template <class Then>
    Scheduler::Task unless_aborted(const Then& then) {
        ++tasks_;
        return [this, task = then] {
            if (begin_task()) task();
        };
    }

    bool begin_task() {
        --tasks_;
        return state_ != State::Aborted;
    }
    void finish();

    void look_at_first_byte();
    void shake_hands();
    void start_lines(std::string_view input = {});
    void write_while_it_goes(std::size_t bytes_to_leave);
    void after(Millis delay, Scheduler::Task task);

    ConnectionId id_;
    const ConnectionContext& context_;
    NetworkHandler& handler_;
    ConnectionOwner& owner_;
    Stream stream_;
    SendQueue send_queue_;
    std::unique_ptr<Transport> transport_;  ///< Null until the first bytes have shown which it is.
    Scheduler::Instant deadline_;
    int tasks_ = 0;
    State state_ = State::Open;
    Peer peer_;
    bool speaks_protocol_ = false;
    bool input_has_ended_ = false;
    bool output_has_ended_ = false;
    bool flush_is_due_ = false;
    bool write_is_coming_ = false;
};

}  // namespace gomoku::server
