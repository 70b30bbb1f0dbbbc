#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "proto/state.hpp"

/// The messages about people, where the others are about rooms: accounts, ratings, pairing and moderation.
namespace gomoku::proto {

struct Ignored {
    PlayerInfo player;
    IgnoreLevel level = IgnoreLevel::Mute;
};

/// A row of the leaderboard, or of any other list of players.
struct PlayerEntry {
    PlayerInfo player;
    std::optional<Rating> rating;
    bool playing = false;
    bool muted = false;  ///< By the host, as is `banned`.
    bool banned = false;
};

struct PastGame {
    std::string id;
    Millis ended_at{};  ///< Since 1970, UTC.
    Settings settings;
    Seats seats;
    std::vector<Move> moves;
    Result result;
};

namespace request {

struct Register {
    std::string password;
};

struct ChangePassword {
    std::string password;
    std::string new_password;
};

struct LogOut {
    bool everywhere = false;
};

struct DeleteAccount {
    std::string password;
};

/// With neither, the asker's own.
struct Profile {
    std::optional<std::string> player;
    std::optional<std::string> name;  ///< An account's.
};

struct ListGames {
    std::optional<std::string> player;  ///< Everyone's if absent.
    std::optional<std::string> after;
    std::optional<int> limit;
};

struct Leaderboard {
    std::string rules = "freestyle";
    std::optional<int> limit;
};

/// Who is online, with their ratings under `rules`.
struct ListPlayers {
    std::string rules = "freestyle";
    std::optional<std::string> after;
    std::optional<int> limit;
};

/// A player has one seek or challenge at a time, and a new one replaces it.
struct Seek {
    Settings settings;
};

struct Challenge {
    std::string player;
    Settings settings;
};

struct Withdraw {};

struct AnswerChallenge {
    std::string challenge;
    bool accept = false;
};

struct LobbyChat {
    std::string text;
    std::optional<std::string> key;
};

struct Ignore {
    std::string player;
    IgnoreLevel level = IgnoreLevel::Mute;
};

struct ListSpectators {
    std::string room;
};

struct RemoveSpectator {
    std::string room;
    std::string player;
};

struct BecomeHost {
    std::string host_key;
};

struct Moderate {
    std::string player;
    Sanction action = Sanction::Unknown;
};

struct ListSanctions {};

struct ResetPassword {
    std::string player;
};

struct Announce {
    std::string text;
    std::optional<std::string> key;
};

struct SetServerPassword {
    std::optional<std::string> password;  ///< Absent opens the server again.
};

}  // namespace request

namespace reply {

/// To `register`, and with a new token to `change_password`.
struct Account {
    PlayerInfo player;
    std::optional<std::string> token;
};

struct PlayerProfile {
    PlayerInfo player;
    bool online = false;
    std::map<std::string, Rating> ratings;  ///< By rule set; a guest has none.
};

struct GameList {
    std::vector<PastGame> games;  ///< The latest first.
    std::optional<std::string> next;
};

struct PlayerList {
    std::vector<PlayerEntry> players;
    std::optional<std::string> next;
};

/// To `watch_lobby`.
struct LobbyHistory {
    std::vector<ChatLine> chat;
};

struct ChallengeSent {
    std::string challenge;
};

struct NewPassword {
    std::string password;
};

}  // namespace reply

namespace event {

/// The player has a seat in the event's room, whose game has begun. They have yet to join it.
struct Paired {};

/// The seek goes on, but this level of the AI would fit.
struct NobodyCame {
    std::string bot;
};

struct Challenged {
    std::string challenge;
    PlayerInfo from;
    std::optional<Rating> rating;
    Settings settings;
};

/// Goes to both players.
struct ChallengeEnded {
    std::string challenge;
    OfferEnd why = OfferEnd::Unknown;
};

struct LobbyChat {
    ChatLine line;
};

/// The room's creator has put this spectator out.
struct Removed {};

/// The last line on a connection that should not be made again unasked.
struct Dismissed {
    Dismissal why = Dismissal::Unknown;
};

}  // namespace event

}  // namespace gomoku::proto
