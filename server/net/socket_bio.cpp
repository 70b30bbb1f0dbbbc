#include "server/net/socket_bio.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <utility>

namespace gomoku::server {
namespace {

int read_for_bio(BIO* bio, char* data, int length) {
    auto* link = static_cast<SocketBio*>(BIO_get_data(bio));
    BIO_clear_retry_flags(bio);
    const bool may_read = std::exchange(link->may_read, false);
    const ssize_t result = may_read ? recv(link->socket, data, length, 0) : -1;
    if (result < 0 && (!may_read || errno == EAGAIN)) BIO_set_retry_read(bio);
    return static_cast<int>(result);
}

int write_for_bio(BIO* bio, const char* data, int length) {
    const auto* link = static_cast<SocketBio*>(BIO_get_data(bio));
    BIO_clear_retry_flags(bio);
    const ssize_t result = send(link->socket, data, length, MSG_NOSIGNAL);
    if (result < 0 && errno == EAGAIN) BIO_set_retry_write(bio);
    return static_cast<int>(result);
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
