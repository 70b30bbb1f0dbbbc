#include <array>
#include <utility>

#include "client/net/transport.hpp"
#include "client/net/wire.hpp"

namespace gomoku::client::net {
namespace {

class LineTransport : public Transport {
public:
    explicit LineTransport(Wire& wire) : wire_(wire) {}

    void open(OnEnd on_end) override { on_end(std::nullopt); }

    void read(OnText on_text) override {
        wire_.read_some(asio::buffer(chunk_),
                        [this, on_text = std::move(on_text)](const error_code& error, std::size_t size) {
                            on_text(failure_of(error), {chunk_.data(), size});
                        });
    }

    void write(std::string line, OnEnd on_end) override {
        wire_.write(std::move(line), [on_end = std::move(on_end)](const error_code& error, std::size_t) {
            on_end(failure_of(error));
        });
    }

private:
    static std::optional<Failure> failure_of(const error_code& error) {
        return error ? std::optional(Failure::Closed) : std::nullopt;
    }

    Wire& wire_;
    std::array<char, 16384> chunk_{};
};

}  // namespace

std::unique_ptr<Transport> line_transport(Wire& wire) {
    return std::make_unique<LineTransport>(wire);
}

}  // namespace gomoku::client::net
