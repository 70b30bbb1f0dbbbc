#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "server/core/reads.hpp"
#include "server/core/token_bucket.hpp"

namespace gomoku::server {

/// What the connections from one network address share.
struct Address {
    std::string name;
    int connections = 0;
    int rooms = 0;     ///< Made or loaded from here and still in memory.
    int previews = 0;  ///< Asked for and not yet shown.
    TokenBucket wrong_codes;
    /// Apart from wrong_codes, since any web site can have its visitors ask for previews.
    TokenBucket wrong_previews;
    std::string wrong_code_previewed;  ///< The latest. To ask for it again is no new guess.
    TokenBucket new_players;
    TokenBucket new_rooms;
    TokenBucket passwords;
    TokenBucket lobby_chat;
    TokenBucket reports;
    TokenBucket work;
};

/// A request that waits for rows or for a password's hash, and the lines that have come behind it.
struct Waiting {
    std::optional<proto::Request> request;
    Reads::Progress rows;
    std::optional<PasswordJob> job;
    std::optional<PasswordVerdict> verdict;
    std::deque<std::string> lines;
    std::size_t bytes = 0;
    bool input_ended = false;
};

/// One connection.
struct Session {
    ConnectionId id = 0;
    Address* address = nullptr;
    Person* person = nullptr;  ///< Null until hello.
    std::string token_hash;
    bool has_seat_token = false;
    std::unique_ptr<Waiting> waiting;
    std::set<std::string> rooms;  ///< Whose events it gets.
    Time quiet_since;
    Time check_at;       ///< It cannot have been silent for too long before this.
    Millis idle_told{};  ///< In its welcome; zero until then.
    Instant last_request_at;
    Journal::StageNumber last_reply_stage = 0;
    TokenBucket requests;
    TokenBucket refusals;
    bool surplus = false;  ///< Over a limit on connections, and kept only to be told so.
    bool closing = false;
    bool secure = false;  ///< TLS or loopback.
    bool has_other_certificate = false;

    bool is_listening() const { return person != nullptr && !closing; }
    const proto::PlayerInfo& player() const { return person->stored.info; }
};

/// The open connections, and the limits on what each may ask.
class Sessions {
public:
    Sessions(const Limits& limits, Journal& journal) : limits_(limits), journal_(journal) {}

    Session& open(ConnectionId id, const std::string& address, Time now);
    void erase(ConnectionId id);
    Session* find(ConnectionId id);
    std::size_t count() const { return sessions_.size(); }
    const std::unordered_map<ConnectionId, Session>& all() const { return sessions_; }
    /// It lasts until the next sweep, or for as long as it counts anything.
    Address& address_named(const std::string& name);

    /// Whether the session may make a request of this weight. Marks one that floods as closing.
    /// A request that `can_wait` leaves half of each allowance for the games that go on beside it.
    Objection admit(Session& session, int cost, bool can_wait, Time now);
    /// Spends from the bucket; `what` completes "too many ...".
    Objection spend(TokenBucket& bucket, Rate rate, Time now, std::string_view what, int cost = 1) const;
    /// The player's allowance, which reconnecting does not renew.
    Objection spend_chat(const Session& session, Time now);
    /// Books a request that had `bytes` sent to anyone, and for which stored `events` were replayed.
    void charge_work(Address& address, std::size_t bytes, std::size_t events, Time now) const;

    void close(Session& session);
    /// Drops the silent, and forgets addresses that no limit remembers. It passes over those who are active,
    /// since a walk through a full server would hold up every game.
    void sweep(Time now);
    void adjust_to_new_limits(const Limits& before, Time now);

private:
    Millis patience_with(const Session& session) const;
    Error surplus_error(const Session& session) const;
    void set_check(Session& session, Time at);
    void check_silence(Session& session, Time now);

    const Limits& limits_;
    Journal& journal_;
    std::unordered_map<ConnectionId, Session> sessions_;
    std::set<std::pair<Time, ConnectionId>> checks_;
    std::unordered_map<std::string, Address> addresses_;
    std::unordered_set<const Address*> unconnected_;
    std::unordered_map<std::string, TokenBucket> chat_by_player_;
};

Error too_many(std::string_view what, Millis retry);

}  // namespace gomoku::server
