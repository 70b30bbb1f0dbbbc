#include "server/net/http/http_transport.hpp"

#include <array>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/connection.hpp"
#include "server/net/http/origins.hpp"
#include "server/net/http/pages.hpp"
#include "server/net/http/websocket_transport.hpp"
#include "server/net/line_transport.hpp"

namespace gomoku::server {
namespace {

constexpr std::uint32_t most_head_bytes = 16 * 1024;
constexpr int most_requests_on_a_connection = 1000;
constexpr Millis head_patience{10'000};
constexpr Millis keep_alive_patience{30'000};
constexpr Millis response_patience{30'000};
/// A response has a millisecond more for each so many bytes, which the slowest mobile link manages.
constexpr std::size_t slowest_bytes_per_ms = 4;

/// Whether a connection's first bytes are a request line, or may yet become one.
bool may_be_http(std::string_view input) {
    constexpr std::size_t longest_method = 16;
    const std::string_view line = input.substr(0, input.find('\n'));
    const std::string_view method = line.substr(0, line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    const std::string_view rest = line.substr(method.size());
    if (method.size() > longest_method) return false;
    if (line.size() == input.size()) return std::string_view(" /").starts_with(rest.substr(0, 2));
    return rest.starts_with(' ') && rest.find(" HTTP/") != std::string_view::npos;
}

class HttpTransport final : public Transport {
public:
    explicit HttpTransport(Connection& connection) : connection_(connection) {}

    void start(std::string_view input) override {
        input_ = input;
        read_later();
    }

    void write() override {
        IoError error;
        if (is_responding()) {
            error = write_a_record();
            if (!error && !is_responding()) return end_response();
        } else if (connection_.is_closing()) {
            error = connection_.end_output();
        }
        connection_.after_writing(error, is_responding());
    }

    void time_out() override {
        if (!reader_ || is_responding()) return;
        if (is_waiting_) return refuse(http::status::service_unavailable, "the server is busy");
        refuse(http::status::request_timeout, "the request took too long");
    }

    bool is_idle() const override { return requests_ > 0 && !reader_ && !is_responding(); }

private:
    bool is_responding() const { return !head_.empty() || !file_.empty() || !end_.empty(); }

    void read_later() {
        connection_.when_readable([this] { read(); });
    }

    void read() {
        std::array<char, bytes_per_read> bytes;
        IoError error;
        const std::size_t length = connection_.stream().read(asio::buffer(bytes), error);
        if (error == asio::error::would_block) return read_later();
        // Input is read and dropped while closing: unread bytes would reset the link and lose the response.
        if (connection_.is_closing()) return error ? connection_.abort() : read_later();
        input_.append(bytes.data(), length);
        if (!is_surely_http_) {
            if (error == asio::error::eof || !may_be_http(input_))
                return hand_over(std::make_unique<LineTransport>(connection_), {});
            is_surely_http_ = input_.find('\n') != std::string::npos;
        }
        if (error) return connection_.abort();
        take_input();
    }

    void take_input() {
        if (!reader_) {
            reader_.emplace(most_head_bytes);
            connection_.set_deadline(head_patience);
        }
        switch (reader_->take(input_)) {
            case RequestReader::Progress::NeedsMore: return read_later();
            case RequestReader::Progress::Done: return answer(reader_->request());
            case RequestReader::Progress::TooLong:
                return refuse(http::status::request_header_fields_too_large,
                              "a request may have 16 KiB at most");
            case RequestReader::Progress::Malformed:
                return refuse(http::status::bad_request, "that is not an HTTP request");
        }
    }

    void answer(const HttpRequest& request) {
        is_the_last_ = reader_->is_the_last() || ++requests_ == most_requests_on_a_connection;
        if (!has_sound_host(request)) return refuse(http::status::bad_request, "Host must name one host");
        if (!connection_.refusal().empty()) return refuse(http::status::forbidden, connection_.refusal());
        const ConnectionContext& context = connection_.context();
        if (const std::string_view path = path_of(request);
            path == "/ws" || path == context.face.path + "/ws")
            return upgrade(request);
        if (context.pages == nullptr) {
            is_the_last_ = true;
            return respond(http_unavailable("the server is full"));
        }
        is_waiting_ = true;
        connection_.set_deadline(response_patience);
        context.pages->answer(request, connection_.caller(forwarding_of(request)),
                              connection_.in_its_turn([this](const HttpAnswer& answer) { respond(answer); }));
    }

    void upgrade(const HttpRequest& request) {
        if (!boost::beast::websocket::is_upgrade(request))
            return refuse(http::status::bad_request, "this address speaks only WebSocket");
        if (!has_own_origin(request, connection_.context().face.origin))
            return refuse(http::status::forbidden, "pages of other sites may not connect");
        auto codec = std::make_unique<WebSocketCodec>(connection_.stream().get_executor(),
                                                      connection_.context().limits.line_bytes);
        if (!codec->accept(request)) {
            head_ = std::move(codec->output());
            is_the_last_ = true;
            return write();
        }
        hand_over(std::make_unique<WebSocketTransport>(connection_, std::move(codec)),
                  forwarding_of(request));
    }

    /// This transport is gone when it returns.
    void hand_over(std::unique_ptr<Transport> next, const Forwarding& forwarding) {
        const std::string input = std::move(input_);
        connection_.begin_protocol(std::move(next), input, forwarding);
    }

    void refuse(http::status status, std::string_view why) {
        is_the_last_ = true;
        respond(http_refusal(status, why));
    }

    void respond(HttpAnswer answer) {
        is_waiting_ = false;
        // Only an old client needs telling that the connection stays open.
        if (is_the_last_ || reader_->request().version() == 10)
            answer.response.set(http::field::connection, is_the_last_ ? "close" : "keep-alive");
        head_ = serialise(std::move(answer.response), reader_->request());
        file_ = answer.file;
        end_ = std::move(answer.end);
        file_owner_ = std::move(answer.owner);
        connection_.set_deadline(response_patience + Millis(file_.size() / slowest_bytes_per_ms));
        write();
    }

    /// One in each turn, so that a big file holds up nobody.
    IoError write_a_record() {
        std::array<char, Stream::record_bytes> record;
        const std::array<asio::const_buffer, 3> parts{asio::buffer(head_), asio::buffer(file_),
                                                      asio::buffer(end_)};
        IoError error;
        const std::size_t length = connection_.stream().write(
            asio::buffer(record, asio::buffer_copy(asio::buffer(record), parts)), error);
        const std::size_t past_head = length - std::min(length, head_.size());
        const std::size_t of_file = std::min(past_head, file_.size());
        head_.erase(0, length);
        file_.remove_prefix(of_file);
        end_.erase(0, past_head - of_file);
        return error;
    }

    void end_response() {
        reader_.reset();
        file_owner_.reset();
        if (is_the_last_) {
            connection_.close_after_sending();
            return read_later();
        }
        connection_.set_deadline(keep_alive_patience);
        if (input_.empty()) return read_later();
        connection_.when_writable([this] { take_input(); });
    }

    Connection& connection_;
    std::string input_;
    std::optional<RequestReader> reader_;  ///< From a request's first byte to the end of its response.
    std::string head_;                     ///< What is left of the answer's three parts.
    std::string_view file_;
    std::string end_;
    std::shared_ptr<const std::string> file_owner_;
    int requests_ = 0;
    bool is_surely_http_ = false;
    bool is_waiting_ = false;  ///< For the answer to the request that it has read.
    bool is_the_last_ = false;
};

}  // namespace

std::unique_ptr<Transport> make_http_transport(Connection& connection) {
    return std::make_unique<HttpTransport>(connection);
}

}  // namespace gomoku::server
