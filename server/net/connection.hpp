#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/net/network.hpp"
#include "server/net/send_queue.hpp"
#include "server/net/stream/stream.hpp"
#include "server/net/transport.hpp"

namespace gomoku::server {

/// What all connections of one port share.
struct ConnectionContext {
    const Limits& limits;
    Scheduler& scheduler;
    Poller& poller;
    const TlsContext& tls;
};

/// One peer, from its first byte to the closing of its socket. It joins a stream, a transport and a send
/// queue, and tells the handler what comes of them.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    /// `on_closed` is the last that is heard of it, and is never called from within a call to it.
    Connection(ConnectionId id, Socket socket, const ConnectionContext& context, NetworkHandler& handler,
               std::function<void(ConnectionId)> on_closed);

    void start();
    bool has_spoken() const { return transport_ != nullptr || stream_.has_tls(); }
    void prioritise();
    /// They are written in the connection's next turn, with all that is queued by then.
    void send(std::shared_ptr<const std::string> lines);
    void close_after_sending();
    /// Sends only what the socket takes now.
    void close_at_once();

    // The rest is for the transport.
    Stream& stream() { return stream_; }
    SendQueue& send_queue() { return send_queue_; }
    bool is_closing() const { return state_ == State::Closing; }
    void received(std::string_view line) { handler_.on_line(id_, line); }
    void received_too_much() { handler_.on_line_too_long(id_); }
    void input_ended();
    IoError end_output();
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

private:
    enum class State : std::uint8_t { Open, Closing, Aborted };

    static constexpr Millis congestion_pause{10};

    /// The connection outlasts its tasks by counting them. With a shared pointer each would need the heap.
    template <class Then>
    Scheduler::Task unless_aborted(const Then& then) {
        ++tasks_;
        return [this, then] {
            if (begin_task()) then();
        };
    }

    bool begin_task() {
        --tasks_;
        return state_ != State::Aborted;
    }
    void finish();
    void flush();

    void look_at_first_byte();
    void shake_hands();
    void start_transport();
    void write_while_it_goes(std::size_t bytes_to_leave);
    void after(Millis delay, Scheduler::Task task);

    ConnectionId id_;
    const ConnectionContext& context_;
    NetworkHandler& handler_;
    std::function<void(ConnectionId)> on_closed_;
    Stream stream_;
    SendQueue send_queue_;
    std::unique_ptr<Transport> transport_;  ///< Null until the first bytes have shown which it is.
    int tasks_ = 0;
    State state_ = State::Open;
    bool input_has_ended_ = false;
    bool output_has_ended_ = false;
    bool flush_is_due_ = false;
};

}  // namespace gomoku::server
