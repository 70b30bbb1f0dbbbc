#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/features/connection.hpp"
#include "proto/state.hpp"

/// Finding an opponent by a seek or a challenge.
namespace gomoku::proto {

struct SeekEntry {
    static constexpr ObjectInfo wire{.name = "seek_entry"};

    std::string seek;
    PlayerInfo player;
    std::optional<Rating> rating;
    Settings settings;

    void describe(auto& io) {
        io.required("seek", seek);
        io.required("player", player);
        io.optional("rating", rating);
        io.required("settings", settings);
        expect_a_board(io, settings);
    }
};

namespace reply {

struct SeekList {
    static constexpr ObjectInfo wire{.name = "seek_list"};

    std::vector<SeekEntry> seeks;  ///< The asker's own are among them.
    std::optional<std::string> next;

    void describe(auto& io) {
        io.required("seeks", seeks);
        io.defaulted("next", next);
    }
};

struct ChallengeSent {
    static constexpr ObjectInfo wire{.name = "challenge_sent"};

    std::string challenge;

    void describe(auto& io) { io.required("challenge", challenge); }
};

}  // namespace reply

namespace request {

/// A player has one seek or challenge at a time, and a new one replaces it. Those for slow games are apart:
/// there may be several, and they stay while their maker is offline.
struct Seek {
    static constexpr RequestInfo wire{.name = "seek"};
    using Reply = reply::Ok;

    Settings settings;

    void describe(auto& io) { io.defaulted("settings", settings); }
};

struct ListSeeks {
    static constexpr RequestInfo wire{.name = "list_seeks", .cost = 3, .resend = Resend::Always};
    using Reply = reply::SeekList;

    std::optional<std::string> after;
    std::optional<int> limit;
    bool follow = false;

    void describe(auto& io) {
        io.optional("after", after, or_null);
        io.optional("limit", limit, positive);
        io.optional("follow", follow);
    }
};

struct AcceptSeek {
    static constexpr RequestInfo wire{.name = "accept_seek", .cost = 3};
    using Reply = reply::Ok;

    std::string seek;

    void describe(auto& io) { io.required("seek", seek); }
};

struct Challenge {
    static constexpr RequestInfo wire{.name = "challenge"};
    using Reply = reply::ChallengeSent;

    std::string player;
    Settings settings;

    void describe(auto& io) {
        io.required("player", player);
        io.defaulted("settings", settings);
    }
};

struct Withdraw {
    static constexpr RequestInfo wire{.name = "withdraw", .resend = Resend::Always};
    using Reply = reply::Ok;

    std::optional<std::string> invitation;  ///< The id of a slow seek or challenge. Else the live one.

    void describe(auto& io) { io.optional("invitation", invitation); }
};

struct AnswerChallenge {
    static constexpr RequestInfo wire{.name = "answer_challenge"};
    using Reply = reply::Ok;

    std::string challenge;
    bool accept = false;

    void describe(auto& io) {
        io.required("challenge", challenge);
        io.required("accept", accept);
    }
};

}  // namespace request

namespace event {

/// The player has a seat in the event's room, whose game has begun. They have yet to join it.
struct Paired {
    static constexpr EventInfo wire{.name = "paired"};

    std::optional<TournamentRef> tournament;
    bool slow = false;  ///< There is no hurry to join it.

    void describe(auto& io) {
        io.optional("tournament", tournament);
        io.optional("slow", slow);
    }
};

/// What `list_seeks` with `follow` was told may be out of date. It comes once for all such requests so far.
struct SeeksChanged {
    static constexpr EventInfo wire{.name = "seeks_changed", .names_a_room = false};
};

/// The seek goes on, but this level of the AI would fit.
struct NobodyCame {
    static constexpr EventInfo wire{.name = "nobody_came", .names_a_room = false};

    std::string bot;

    void describe(auto& io) { io.required("bot", bot); }
};

/// A timed game of the player's has started, which ends their seek.
struct SeekEnded {
    static constexpr EventInfo wire{.name = "seek_ended", .names_a_room = false};
};

struct Challenged {
    static constexpr EventInfo wire{.name = "challenged", .names_a_room = false};

    std::string challenge;
    PlayerInfo from;
    std::optional<Rating> rating;
    Settings settings;

    void describe(auto& io) {
        io.required("challenge", challenge);
        io.required("from", from);
        io.optional("rating", rating);
        io.required("settings", settings);
        expect_a_board(io, settings);
    }
};

/// Goes to both players.
struct ChallengeEnded {
    static constexpr EventInfo wire{.name = "challenge_ended", .names_a_room = false};

    std::string challenge;
    OfferEnd why = OfferEnd::Unknown;

    void describe(auto& io) {
        io.required("challenge", challenge);
        io.required("why", why);
    }
};

}  // namespace event

using PairingMessages = List<request::Seek, request::ListSeeks, request::AcceptSeek, request::Challenge,
                             request::Withdraw, request::AnswerChallenge, event::Paired, event::SeeksChanged,
                             event::NobodyCame, event::SeekEnded, event::Challenged, event::ChallengeEnded>;

}  // namespace gomoku::proto
