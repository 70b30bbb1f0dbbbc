// Feeds each line of the input to both decoders, and to the core from three connections in turn.
#include <cstdlib>
#include <sstream>
#include <utility>

#include "proto/codec.hpp"
#include "tests/support/stored_hub.hpp"

namespace {

using namespace gomoku;
using namespace gomoku::server;

using Asked = std::optional<proto::Request>;

/// Reads the line as a client would whose only request in flight is `asked`.
proto::ServerMessage read_as_client(std::string_view line, const Asked& asked) {
    return proto::decode_server_message(
        line, [&](const proto::RequestId& id) { return asked && asked->id == id ? &asked->body : nullptr; });
}

/// Returns the request, if the line is one.
Asked check_decoders(std::string_view line, const Asked& asked) {
    read_as_client(line, asked);
    const auto decoded = proto::decode_request(line);
    const auto* request = std::get_if<proto::Request>(&decoded);
    if (request == nullptr) return std::nullopt;
    const std::string written = proto::encode(*request);
    if (proto::encode(std::get<proto::Request>(proto::decode_request(written))) != written) std::abort();
    return *request;
}

/// Commits, finds every password right, and checks that a client could read all that is sent.
void settle(testing::StoredHub& server, const Asked& asked) {
    Hub& hub = *server.hub;
    const Instant now = server.now;
    for (bool busy = true; std::exchange(busy, false);) {
        hub.wake(now);
        while (const auto batch = hub.begin_commit(now)) {
            server.store->commit(*batch);
            hub.committed(now);
        }
        for (const Effect& effect : hub.take_effects(now)) {
            if (const auto* hash = std::get_if<effect::HashPasswords>(&effect)) {
                hub.passwords_hashed(hash->connection, {std::nullopt, "hash"}, now);
                busy = true;
            } else if (const auto* read = std::get_if<effect::Read>(&effect)) {
                server.run_read(*read);
                busy = true;
            } else if (const auto* pair = std::get_if<effect::Pair>(&effect)) {
                server.run_pairing(*pair);
                busy = true;
            } else if (const auto* send = std::get_if<effect::Send>(&effect)) {
                std::istringstream lines(*send->line);
                for (std::string line; std::getline(lines, line);) {
                    if (std::holds_alternative<proto::Garbled>(read_as_client(line, asked))) std::abort();
                }
            }
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr ConnectionId connections = 3;
    // The seed makes room codes the same for every input, so that the fuzzer can learn them.
    testing::StoredHub server;
    Hub& hub = *server.hub;
    Instant& now = server.now;
    for (ConnectionId id = 0; id < connections; ++id) {
        hub.connected(id, "here", now);
        hub.secured(id);
    }

    std::string_view input(reinterpret_cast<const char*>(data), size);
    Asked asked;
    for (ConnectionId turn = 0; !input.empty(); ++turn) {
        const std::string_view line = input.substr(0, input.find('\n'));
        input.remove_prefix(std::min(line.size() + 1, input.size()));
        asked = check_decoders(line, asked);
        now += Millis{300};
        hub.received(turn % connections, line, now);
        settle(server, asked);
    }
    return 0;
}
