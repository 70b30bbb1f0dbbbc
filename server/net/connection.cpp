#include "server/net/connection.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/net/line_transport.hpp"

namespace gomoku::server {
namespace {

constexpr char tls_handshake_byte = 0x16;
constexpr Millis closing_patience{2000};

}  // namespace

Connection::Connection(ConnectionId id, Socket socket, const ConnectionContext& context,
                       NetworkHandler& handler, std::function<void(ConnectionId)> on_closed)
    : id_(id),
      context_(context),
      handler_(handler),
      on_closed_(std::move(on_closed)),
      stream_(std::move(socket), context.poller) {}

void Connection::start() {
    when_readable([this] { look_at_first_byte(); });
}

/// This is where a transport is chosen. Under TLS it runs twice: on the socket, and on what is inside.
void Connection::look_at_first_byte() {
    if (transport_) return;
    IoError error;
    const char byte = stream_.peek(error);
    if (error == asio::error::would_block) return start();
    if (error && error != asio::error::eof) return abort();
    if (byte == tls_handshake_byte && !stream_.has_tls()) return shake_hands();
    start_transport();
}

void Connection::shake_hands() {
    const IoError error = stream_.handshake(context_.tls);
    // The costly step is the first. Finishing before more are begun keeps few handshakes in memory.
    stream_.set_priority(Priority::Normal);
    if (error == asio::error::would_block) return when_readable([this] { shake_hands(); });
    if (error) return abort();
    handler_.on_secured(id_);
    start();
}

void Connection::start_transport() {
    if (state_ == State::Open) stream_.set_priority(Priority::Normal);
    transport_ = std::make_unique<LineTransport>(*this, context_.limits.line_bytes);
    transport_->start();
    if (!send_queue_.empty()) transport_->write();
}

void Connection::prioritise() {
    if (state_ == State::Open && !input_has_ended_) stream_.set_priority(Priority::High);
}

void Connection::send(std::shared_ptr<const std::string> lines) {
    const auto most_bytes = static_cast<std::size_t>(context_.limits.send_queue_bytes);
    if (state_ == State::Open) write_while_it_goes(most_bytes);
    if (state_ != State::Open) return;
    if (send_queue_.bytes() > most_bytes) {
        spdlog::info("connection {} is dropped: it has stopped reading", id_);
        return abort();
    }
    send_queue_.push(std::move(lines));
    if (!std::exchange(flush_is_due_, true)) flush();
}

void Connection::write_while_it_goes(std::size_t bytes_to_leave) {
    while (send_queue_.bytes() > bytes_to_leave && transport_ && state_ != State::Aborted) {
        const std::size_t before = send_queue_.bytes();
        transport_->write();
        if (send_queue_.bytes() == before) return;
    }
}

void Connection::flush() {
    context_.scheduler.add(stream_.priority(), unless_aborted([this] {
                               flush_is_due_ = false;
                               if (transport_) transport_->write();
                           }));
}

void Connection::close_after_sending() {
    if (state_ != State::Open) return;
    state_ = State::Closing;
    stream_.set_priority(Priority::Low);
    if (!transport_)
        return context_.scheduler.add(Priority::Low, unless_aborted([this] { close_at_once(); }));
    flush();
    after(closing_patience, [this] { close_at_once(); });
}

void Connection::close_at_once() {
    if (state_ == State::Aborted) return;
    state_ = State::Closing;
    // A peer that has not shown what it speaks is told in lines.
    if (!transport_ && !stream_.is_shaking_hands()) start_transport();
    write_while_it_goes(0);
    if (transport_ && state_ != State::Aborted) transport_->write();
    abort();
}

/// After a half close, as from `echo ... | nc`, the replies are still wanted.
void Connection::input_ended() {
    input_has_ended_ = true;
    stream_.set_priority(Priority::Low);
    if (output_has_ended_) return abort();
    handler_.on_end_of_input(id_);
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
        self->on_closed_(self->id_);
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
