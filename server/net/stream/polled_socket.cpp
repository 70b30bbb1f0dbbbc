#include "server/net/stream/polled_socket.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <utility>

namespace gomoku::server {

PolledSocket::PolledSocket(Socket socket, Poller& poller) : poller_(poller), descriptor_(socket.release()) {
    if (!poller_.add(*this, descriptor_)) close();
}

PolledSocket::~PolledSocket() {
    reader_ = writer_ = nullptr;
    close();
}

std::size_t PolledSocket::receive(asio::mutable_buffer buffer, IoError& error, int flags) {
    const ssize_t length = recv(descriptor_, buffer.data(), buffer.size(), flags);
    error = length > 0    ? IoError{}
            : length == 0 ? IoError(asio::error::eof)
                          : IoError(errno, asio::error::get_system_category());
    // A buffer that was not filled has taken all that there was, unless this was only a look.
    has_input_ = std::cmp_equal(length, buffer.size()) || (length > 0 && (flags & MSG_PEEK) != 0);
    return error ? 0 : length;
}

std::size_t PolledSocket::send(asio::const_buffer buffer, IoError& error) {
    const ssize_t length = ::send(descriptor_, buffer.data(), buffer.size(), MSG_NOSIGNAL);
    error = length >= 0 ? IoError{} : IoError(errno, asio::error::get_system_category());
    has_room_ = error != asio::error::would_block;
    return error ? 0 : length;
}

void PolledSocket::close() {
    if (descriptor_ < 0) return;
    poller_.remove(*this, descriptor_);
    ::close(std::exchange(descriptor_, -1));
    on_end();
    on_room();
}

void PolledSocket::await_input(Scheduler::Task task) {
    if (has_input_ || has_ended_) return soon(std::move(task));
    wake(reader_);
    reader_ = std::move(task);
}

void PolledSocket::await_room(Scheduler::Task task) {
    if (has_room_) return soon(std::move(task));
    if (!writer_) {
        writer_ = std::move(task);
        return;
    }
    // Under TLS a read may wait for room beside a write, and waking either would only have it wait again.
    writer_ = [first = std::move(writer_), second = std::move(task)] {
        first();
        second();
    };
}

void PolledSocket::wake(Scheduler::Task& waiting) {
    if (waiting) soon(std::exchange(waiting, nullptr));
}

void PolledSocket::on_input() {
    has_input_ = true;
    wake(reader_);
}

void PolledSocket::on_room() {
    has_room_ = true;
    wake(writer_);
}

void PolledSocket::on_end() {
    has_ended_ = true;
    on_input();
}

}  // namespace gomoku::server
