#include "server/net/stream/socket_bio.hpp"

#include <utility>

#include "server/net/stream/polled_socket.hpp"

namespace gomoku::server {
namespace {

int read_for_bio(BIO* bio, char* data, int size) {
    auto* link = static_cast<SocketBio*>(BIO_get_data(bio));
    BIO_clear_retry_flags(bio);
    IoError error = asio::error::would_block;
    const std::size_t length =
        std::exchange(link->may_read, false) ? link->socket.receive(asio::buffer(data, size), error) : 0;
    if (error == asio::error::would_block) BIO_set_retry_read(bio);
    return error && error != asio::error::eof ? -1 : static_cast<int>(length);
}

int write_for_bio(BIO* bio, const char* data, int size) {
    const auto* link = static_cast<SocketBio*>(BIO_get_data(bio));
    BIO_clear_retry_flags(bio);
    IoError error;
    const std::size_t length = link->socket.send(asio::buffer(data, size), error);
    if (error == asio::error::would_block) BIO_set_retry_write(bio);
    return error ? -1 : static_cast<int>(length);
}

long control_bio(BIO* /*bio*/, int command, long /*number*/, void* /*pointer*/) {
    return command == BIO_CTRL_FLUSH ? 1 : 0;
}

BIO_METHOD* new_bio_method() {
    BIO_METHOD* method = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "socket");
    if (method == nullptr) return nullptr;
    BIO_meth_set_read(method, read_for_bio);
    BIO_meth_set_write(method, write_for_bio);
    BIO_meth_set_ctrl(method, control_bio);
    return method;
}

}  // namespace

BIO* SocketBio::make() {
    static const BIO_METHOD* const method = new_bio_method();
    BIO* bio = method != nullptr ? BIO_new(method) : nullptr;
    if (bio != nullptr) BIO_set_data(bio, this);
    return bio;
}

}  // namespace gomoku::server
