// Feeds each line of the input to both decoders, and to the core from three connections in turn.
#include <cstdlib>
#include <utility>

#include "proto/codec.hpp"
#include "server/core/hub.hpp"

namespace {

using namespace gomoku;
using namespace gomoku::server;

class EmptyArchive final : public Archive {
public:
    using Text = const std::string&;

    std::optional<StoredPlayer> player_with_token(Text /*hash*/) override { return {}; }
    std::optional<StoredPlayer> player_with_id(Text /*player_id*/) override { return {}; }
    std::optional<StoredPlayer> account_named(Text /*name*/) override { return {}; }
    std::vector<proto::Ignored> ignored_by(Text /*player_id*/) override { return {}; }
    bool has_blocked(Text /*player_id*/, Text /*other_id*/) override { return false; }
    std::vector<StoredPlayer> sanctioned(Time /*now*/, int /*most*/) override { return {}; }
    bool address_is_banned(Text /*address*/) override { return false; }
    std::optional<std::string> server_password_hash() override { return {}; }
    std::vector<proto::ChatLine> lobby_chat() override { return {}; }
    bool has_said_in_lobby(Text /*player_id*/, Text /*key*/) override { return false; }
    StoredRating rating_of(Text /*player_id*/, Text /*rules*/) override { return {}; }
    std::vector<int> rating_history(Text /*player_id*/, Text /*rules*/, int /*most*/) override { return {}; }
    std::vector<std::pair<proto::PlayerInfo, StoredRating>> leaders(Text /*rules*/, int /*most*/) override {
        return {};
    }
    std::vector<StoredGame> games(const GameQuery& /*query*/) override { return {}; }
    std::vector<std::string> rooms_of(const std::string& /*player_id*/, int /*most*/) override { return {}; }
    std::optional<std::string> room_with_key(const std::string& /*creator*/,
                                             const std::string& /*key*/) override {
        return {};
    }
    bool code_is_taken(const std::string& /*code*/) override { return false; }
    std::optional<StoredRoom> load_room(const std::string& /*code*/) override { return {}; }
    std::vector<std::string> rooms_idle_since(Time /*time*/, int /*most*/) override { return {}; }
    RoomId last_room_id() override { return 0; }
};

void check_decoders(std::string_view line) {
    proto::decode_server_message(line);
    const auto decoded = proto::decode_request(line);
    const auto* request = std::get_if<proto::Request>(&decoded);
    if (request == nullptr) return;
    const std::string written = proto::encode(*request);
    if (proto::encode(std::get<proto::Request>(proto::decode_request(written))) != written) std::abort();
}

/// Commits, finds every password right, and checks that a client could read all that is sent.
void settle(Hub& hub, Time now) {
    for (bool busy = true; std::exchange(busy, false);) {
        while (hub.begin_commit()) hub.committed(now);
        for (const Effect& effect : hub.take_effects()) {
            if (const auto* hash = std::get_if<effect::HashPasswords>(&effect)) {
                hub.passwords_hashed(hash->connection, {std::nullopt, "hash"}, now);
                busy = true;
            } else if (const auto* send = std::get_if<effect::Send>(&effect)) {
                if (std::holds_alternative<proto::Garbled>(proto::decode_server_message(*send->line)))
                    std::abort();
            }
        }
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr ConnectionId connections = 3;
    EmptyArchive archive;
    // A counter makes room codes the same for every input, so that the fuzzer can learn them.
    Hub hub({}, archive, [draws = std::uint64_t{0}]() mutable { return draws++; }, {.host_key = "key"});
    Time now{std::chrono::days(20'000)};
    for (ConnectionId id = 0; id < connections; ++id) {
        hub.connected(id, "here", now);
        hub.secured(id);
    }

    std::string_view input(reinterpret_cast<const char*>(data), size);
    for (ConnectionId turn = 0; !input.empty(); ++turn) {
        const std::string_view line = input.substr(0, input.find('\n'));
        input.remove_prefix(std::min(line.size() + 1, input.size()));
        check_decoders(line);
        now += Millis{300};
        hub.wake(now);
        hub.received(turn % connections, line, now);
        settle(hub, now);
    }
    return 0;
}
