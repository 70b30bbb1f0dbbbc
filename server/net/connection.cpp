#include "server/net/connection.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

namespace gomoku::server {
namespace {

constexpr char tls_handshake_byte = 0x16;
constexpr Millis congestion_pause{10};
constexpr Millis closing_patience{2000};
constexpr std::size_t most_idle_capacity = 512;

void empty_out(std::string& buffer) {
    buffer.clear();
    if (buffer.capacity() > most_idle_capacity) buffer.shrink_to_fit();
}

}  // namespace

Connection::Connection(ConnectionId id, Socket socket, ConnectionHome& home)
    : id_(id), home_(home), socket_(std::move(socket)), lines_(home.limits.line_bytes) {}

template <class Then>
void Connection::after(Millis delay, Then then) {
    if (!timer_) timer_ = std::make_unique<Timer>(socket_.get_executor());
    timer_->expires_after(delay);
    timer_->async_wait([self = shared_from_this(), then](const ErrorCode& error) {
        if (!error) then();
    });
}

void Connection::start() {
    ErrorCode error;
    error = socket_.non_blocking(true, error);
    if (!error) error = socket_.set_option(asio::ip::tcp::no_delay(true), error);
    if (error) return abort();
    const auto on_first_byte = [self = shared_from_this()](const ErrorCode& failure, std::size_t /*length*/) {
        failure ? self->abort() : self->sniff();
    };
    socket_.async_receive(asio::buffer(input_.data(), 1), Socket::message_peek, on_first_byte);
}

void Connection::sniff() {
    if (state_ == State::Gone) return;
    const auto begin_reading = [self = shared_from_this()](const ErrorCode& error) {
        if (error) return self->abort();
        if (self->tls_) self->home_.handler->on_secured(self->id_);
        if (self->state_ == State::Greeting) self->state_ = State::Open;
        self->read();
    };
    if (input_[0] != tls_handshake_byte) return begin_reading({});
    tls_ = std::make_unique<asio::ssl::stream<Socket&>>(socket_, home_.tls);
    tls_->async_handshake(asio::ssl::stream_base::server, begin_reading);
}

void Connection::read() {
    if (state_ == State::Gone) return;
    if (state_ == State::Open && home_.handler->is_congested())
        return after(congestion_pause, [this] { read(); });
    auto then = [self = shared_from_this()](const ErrorCode& error, std::size_t length) {
        self->on_read(error, length);
    };
    if (tls_) {
        tls_->async_read_some(asio::buffer(input_), std::move(then));
    } else {
        socket_.async_read_some(asio::buffer(input_), std::move(then));
    }
}

void Connection::on_read(const ErrorCode& error, std::size_t length) {
    if (state_ == State::Gone) return;
    const auto pass_on = [this](std::string_view line) { home_.handler->on_line(id_, line); };
    if (error) {
        // After a half close, as from `echo ... | nc`, the replies are still wanted.
        input_ended_ = true;
        if (error != asio::error::eof || (state_ == State::Closing && writing_.empty())) return abort();
        if (!discarding_input_) lines_.finish(pass_on);
        return home_.handler->on_end_of_input(id_);
    }
    // Input is read and dropped while closing: unread bytes would reset the link and lose the last reply.
    if (!discarding_input_) {
        discarding_input_ = !lines_.feed({input_.data(), length}, pass_on);
        if (discarding_input_) home_.handler->on_line_too_long(id_);
    }
    read();
}

bool Connection::queue(std::string_view line) {
    if (state_ == State::Gone || state_ == State::Closing || (tls_ && state_ == State::Greeting))
        return false;
    if (std::cmp_greater(queued_.size(), home_.limits.send_queue_bytes)) {
        flush();
        if (std::cmp_greater(queued_.size(), home_.limits.send_queue_bytes)) {
            spdlog::info("connection {} is dropped: it has stopped reading", id_);
            abort();
            return false;
        }
    }
    queued_ += line;
    return !std::exchange(awaits_flush_, true);
}

void Connection::flush() {
    awaits_flush_ = false;
    if (state_ == State::Gone || !writing_.empty()) return;
    if (!tls_ && !queued_.empty()) {
        // Nearly always the socket takes it all, and no handler need be queued.
        ErrorCode error;
        queued_.erase(0, socket_.write_some(asio::buffer(queued_), error));
        if (error && error != asio::error::would_block) return abort();
    }
    if (!queued_.empty()) return write_rest();
    empty_out(queued_);
    if (state_ == State::Closing) finish_sending();
}

void Connection::write_rest() {
    writing_.swap(queued_);
    auto then = [self = shared_from_this()](const ErrorCode& error, std::size_t /*length*/) {
        empty_out(self->writing_);
        error ? self->abort() : self->flush();
    };
    if (tls_) {
        asio::async_write(*tls_, asio::buffer(writing_), std::move(then));
    } else {
        asio::async_write(socket_, asio::buffer(writing_), std::move(then));
    }
}

void Connection::close_after_sending() {
    if (state_ == State::Gone || state_ == State::Closing) return;
    const bool never_spoke = state_ == State::Greeting;
    state_ = State::Closing;
    discarding_input_ = true;
    flush();
    if (never_spoke) return abort();
    if (state_ != State::Gone) after(closing_patience, [this] { abort(); });
}

void Connection::finish_sending() {
    ErrorCode error;
    error = socket_.shutdown(Socket::shutdown_send, error);
    if (error || input_ended_) abort();
}

void Connection::abort() {
    if (std::exchange(state_, State::Gone) == State::Gone) return;
    ErrorCode error;
    if (socket_.close(error)) spdlog::debug("connection {}: {}", id_, error.message());
    if (timer_) timer_->cancel();
    asio::post(socket_.get_executor(), [&home = home_, id = id_] { home.on_gone(id); });
}

}  // namespace gomoku::server
