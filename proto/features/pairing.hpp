#pragma once

#include <optional>
#include <string>

#include "proto/features/connection.hpp"
#include "proto/state.hpp"

/// Finding an opponent by a seek or a challenge.
namespace gomoku::proto {

namespace reply {

struct ChallengeSent {
    static constexpr ObjectInfo wire{.name = "challenge_sent"};

    std::string challenge;

    void describe(auto& io) { io.required("challenge", challenge); }
};

}  // namespace reply

namespace request {

/// A player has one seek or challenge at a time, and a new one replaces it.
struct Seek {
    static constexpr RequestInfo wire{.name = "seek"};
    using Reply = reply::Ok;

    Settings settings;

    void describe(auto& io) { io.defaulted("settings", settings); }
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

using PairingMessages =
    List<request::Seek, request::Challenge, request::Withdraw, request::AnswerChallenge, event::Paired,
         event::NobodyCame, event::SeekEnded, event::Challenged, event::ChallengeEnded>;

}  // namespace gomoku::proto
