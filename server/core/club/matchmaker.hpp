#pragma once

#include <map>
#include <set>

#include "server/core/club/club.hpp"
#include "server/core/room_requests.hpp"

namespace gomoku::server {

/// Quick pairing and challenges. A wish lasts only as long as its connection, so none is stored.
class Matchmaker {
public:
    Matchmaker(Club& club, RoomRequests& room_requests) : club_(club), room_requests_(room_requests) {}

    Response answer(Session& session, const proto::request::Seek& request, Time now);
    Response answer(Session& session, const proto::request::Challenge& request, Time now);
    Response answer(Session& session, const proto::request::Withdraw& request, Time now);
    Response answer(Session& session, const proto::request::AnswerChallenge& request, Time now);

    /// Pairs those who have waited long enough for each other, offers the AI, and lets challenges lapse.
    void sweep(Time now);
    std::size_t count() const { return wishes_.size(); }

private:
    struct Wish {
        std::string id;
        ConnectionId connection = 0;
        proto::Settings settings;
        int rating = 0;
        Time since;
        std::string pool;        ///< A seek's: equal for those that ask for the same game.
        std::string challenged;  ///< A challenge's.
        bool offered_the_ai = false;
    };

    Objection make_wish(Session& session, const proto::Settings& settings, Time now, Wish& wish);
    /// Replaces the player's wish, in a way that a failed commit undoes.
    void set(const std::string& player_id, std::optional<Wish> wish,
             proto::OfferEnd why = proto::OfferEnd::Lapsed);
    std::optional<Wish> exchange(const std::string& player_id, std::optional<Wish> wish);
    /// Null once the wish's connection is gone.
    Session* session_of(const Wish& wish) const;
    bool either_blocks(const std::string& one_id, const std::string& other_id) const;
    std::optional<std::string> best_partner(const std::string& player_id, Time now) const;
    void try_to_pair(const std::string& player_id, Time now);
    Objection start_game(Session& creator, Session& other, const proto::Settings& settings, Time now);

    Club& club_;
    RoomRequests& room_requests_;
    std::map<std::string, Wish> wishes_;                  ///< By player.
    std::map<std::string, std::set<std::string>> pools_;  ///< The players who seek, by Wish::pool.
};

}  // namespace gomoku::server
