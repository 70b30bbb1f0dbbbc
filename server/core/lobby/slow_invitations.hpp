#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/core/chore.hpp"
#include "server/core/people/people.hpp"

namespace gomoku::server {

/// The seeks and challenges for slow games. They live in the store alone, so those that wait cost no memory.
class SlowInvitations {
public:
    using Listener = std::function<void(const std::string& player_id)>;

    struct ListedSeek {
        std::int64_t number = 0;
        proto::SeekEntry entry;
    };

    SlowInvitations(const Limits& limits, const RunningClock& clock, Journal& journal, Reads& reads,
                    People& people, Followers& seek_followers);

    /// It is called for each player whose own invitations change.
    void on_change(Listener listener) { on_change_ = std::move(listener); }

    /// These five read.
    std::optional<StoredInvitation> find(const std::string& id);
    /// Those that the player has made, and the challenges to them.
    const std::vector<StoredInvitation>& of(const std::string& player_id);
    void add_to(proto::reply::OngoingGames& reply, const std::string& player_id);
    std::vector<ListedSeek> seeks_for(const std::string& asker_id, std::int64_t after, int most);
    /// The oldest seek by somebody else that asks for the same game.
    std::optional<StoredInvitation> match_for(const proto::PlayerInfo& seeker,
                                              const proto::Settings& settings);

    void add(const StoredInvitation& invitation);
    void end(const StoredInvitation& invitation, proto::OfferEnd why = proto::OfferEnd::Lapsed);

    /// Lets the old ones lapse. Call about once a second.
    void sweep(Time now);

private:
    void note_change(const StoredInvitation& invitation);
    bool end_some_old_ones(Time now);

    const Limits& limits_;
    const RunningClock& clock_;
    Journal& journal_;
    Reads& reads_;
    People& people_;
    Followers& seek_followers_;
    Listener on_change_;
    Chore lapsing_;
    Time next_lapsing_;
};

}  // namespace gomoku::server
