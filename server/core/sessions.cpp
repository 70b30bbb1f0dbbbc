#include "server/core/sessions.hpp"

#include <fmt/core.h>

namespace gomoku::server {
namespace {

constexpr Millis surplus_patience{2000};
constexpr Millis surplus_retry{5000};
// A refusal waits for the client to speak, since it may speak TLS. Past this many waiting, none is given.
constexpr int most_surplus = 16;

bool counts_nothing(const Address& address, Time now) {
    return address.rooms == 0 && address.previews == 0 && address.wrong_codes.is_full(now) &&
           address.wrong_previews.is_full(now) && address.new_players.is_full(now) &&
           address.new_rooms.is_full(now) && address.passwords.is_full(now) &&
           address.lobby_chat.is_full(now) && address.reports.is_full(now) && address.work.is_full(now);
}

}  // namespace

Error too_many(std::string_view what, Millis retry) {
    return {ErrorCode::RateLimited, fmt::format("too many {}; wait a little", what), retry};
}

Address& Sessions::address_named(const std::string& name) {
    Address& address = addresses_[name];
    address.name = name;
    if (address.connections == 0) unconnected_.insert(&address);
    return address;
}

Session& Sessions::open(ConnectionId id, const std::string& address_name, Time now) {
    Address& address = address_named(address_name);
    ++address.connections;
    unconnected_.erase(&address);
    int excess = static_cast<int>(sessions_.size()) + 1 - limits_.connections;
    if (!limits_.trusted) excess = std::max(excess, address.connections - limits_.connections_per_address);
    Session& session = sessions_[id];
    session = {.id = id, .address = &address, .quiet_since = now, .surplus = excess > 0};
    set_check(session, now);
    if (excess > most_surplus) close(session);
    return session;
}

void Sessions::erase(ConnectionId id) {
    const Session& session = sessions_.at(id);
    if (--session.address->connections == 0) unconnected_.insert(session.address);
    checks_.erase({session.check_at, id});
    sessions_.erase(id);
}

Session* Sessions::find(ConnectionId id) {
    const auto found = sessions_.find(id);
    return found == sessions_.end() ? nullptr : &found->second;
}

Error Sessions::surplus_error(const Session& session) const {
    if (!limits_.trusted && session.address->connections > limits_.connections_per_address) {
        return too_many("connections from your address", surplus_retry);
    }
    return {ErrorCode::Unavailable, "the server is full", surplus_retry};
}

Objection Sessions::admit(Session& session, int cost, bool can_wait, Time now) {
    if (session.surplus) {
        session.closing = true;
        return surplus_error(session);
    }
    if (session.person != nullptr) session.quiet_since = now;
    if (limits_.trusted) return std::nullopt;
    auto retry = session.address->work.wait(limits_.work, now);
    if (can_wait) {
        retry = std::max(session.address->work.wait_for_half(limits_.work, now),
                         session.requests.wait_for_half(limits_.requests, now));
    }
    if (!retry) retry = session.requests.take(limits_.requests, now, cost);
    if (!retry) return std::nullopt;
    if (session.refusals.take(limits_.requests, now)) session.closing = true;
    return too_many("requests", *retry);
}

Objection Sessions::spend(TokenBucket& bucket, Rate rate, Time now, std::string_view what, int cost) const {
    if (limits_.trusted) return std::nullopt;
    if (const auto retry = bucket.take(rate, now, cost)) return too_many(what, *retry);
    return std::nullopt;
}

Objection Sessions::spend_chat(const Session& session, Time now) {
    return spend(chat_by_player_[session.person->id()], limits_.chat, now, "chat lines");
}

void Sessions::charge_work(Address& address, std::size_t bytes, std::size_t events, Time now) const {
    // Each unit is roughly as much of the network thread's time as a move.
    const auto units = static_cast<std::int64_t>(1 + bytes / 2048 + events / 8);
    if (!limits_.trusted) address.work.charge(limits_.work, now, units);
}

void Sessions::close(Session& session) {
    session.closing = true;
    journal_.emit_regardless(effect::Close{session.id});
}

Millis Sessions::patience_with(const Session& session) const {
    if (session.surplus) return surplus_patience;
    // A client paces its pings by its welcome, and hears of no later change.
    return session.idle_told == Millis{} ? limits_.hello : std::max(session.idle_told, limits_.idle);
}

void Sessions::set_check(Session& session, Time at) {
    checks_.erase({std::exchange(session.check_at, at), session.id});
    checks_.emplace(at, session.id);
}

void Sessions::check_silence(Session& session, Time now) {
    if (session.closing) return;
    const Millis patience = patience_with(session);
    if (now < session.quiet_since + patience) {
        // A welcome may yet replace the limit on saying hello with a shorter one.
        const Time earliest = session.quiet_since + std::min(patience, limits_.idle);
        return set_check(session, std::max(earliest, now + Millis{1}));
    }
    if (session.surplus)
        journal_.emit_regardless(effect::Send{session.id, line_of(proto::Reply{{}, surplus_error(session)})});
    close(session);
}

void Sessions::sweep(Time now) {
    while (!checks_.empty() && checks_.begin()->first <= now)
        check_silence(sessions_.at(checks_.extract(checks_.begin()).value().second), now);
    std::erase_if(unconnected_, [&](const Address* address) {
        if (!counts_nothing(*address, now)) return false;
        addresses_.erase(addresses_.find(address->name));
        return true;
    });
    std::erase_if(chat_by_player_, [&](const auto& entry) { return entry.second.is_full(now); });
}

void Sessions::adjust_to_new_limits(const Limits& before, Time now) {
    const auto adjust = [&](TokenBucket& bucket, Rate Limits::* rate) {
        if (before.*rate == limits_.*rate) return;
        bucket.change_rate(before.*rate, limits_.*rate, now);
        // A lower burst must not put in debt those who kept to the old one.
        bucket.forgive_debt(limits_.*rate, now);
    };
    for (auto& [id, session] : sessions_) {
        if (before.hello != limits_.hello || before.idle != limits_.idle) set_check(session, now);
        adjust(session.requests, &Limits::requests);
        // Nor may it bring them closer to being dropped for a flood.
        if (before.requests != limits_.requests) session.refusals = {};
    }
    for (auto& [name, address] : addresses_) {
        adjust(address.wrong_codes, &Limits::wrong_codes);
        adjust(address.wrong_previews, &Limits::wrong_codes);
        adjust(address.new_players, &Limits::new_players);
        adjust(address.new_rooms, &Limits::new_rooms);
        adjust(address.passwords, &Limits::passwords);
        adjust(address.lobby_chat, &Limits::chat);
        adjust(address.reports, &Limits::reports);
        adjust(address.work, &Limits::work);
    }
    for (auto& [player_id, bucket] : chat_by_player_) adjust(bucket, &Limits::chat);
}

}  // namespace gomoku::server
