#include "server/core/lobby/slow_invitations.hpp"

#include <fmt/core.h>

#include <memory>

#include "server/core/lobby/invitation_archive.hpp"
#include "server/core/lobby/invitation_rules.hpp"

namespace gomoku::server {
namespace {

std::string pool_subject(const std::string& pool) {
    return "pool " + pool;
}

/// Whatever ends an invitation changes its maker.
void add_subject_of(const StoredInvitation& invitation, Subjects& about) {
    about.push_back(subject::player(invitation.maker.id));
}

}  // namespace

SlowInvitations::SlowInvitations(const Limits& limits, const RunningClock& clock, Journal& journal,
                                 Reads& reads, People& people, Followers& seek_followers)
    : limits_(limits),
      clock_(clock),
      journal_(journal),
      reads_(reads),
      people_(people),
      seek_followers_(seek_followers),
      lapsing_(journal, reads, [this](Time now) { return end_some_old_ones(now); }) {}

std::optional<StoredInvitation> SlowInvitations::find(const std::string& id) {
    return reads_.get("invitation " + id, [id](Archive& archive, Subjects& about) {
        auto invitation = archive.invitations().with_id(id);
        if (invitation) add_subject_of(*invitation, about);
        return invitation;
    });
}

const std::vector<StoredInvitation>& SlowInvitations::of(const std::string& player_id) {
    return reads_.get("invitations of " + player_id, [player_id](Archive& archive, Subjects& about) {
        about.push_back(subject::player(player_id));
        return archive.invitations().of(player_id);
    });
}

void SlowInvitations::add_to(proto::reply::OngoingGames& reply, const std::string& player_id) {
    const Person* person = people_.find_online(player_id);
    for (const StoredInvitation& one : of(player_id)) {
        if (one.challenged) {
            reply.challenges.push_back({one.id, one.maker, *one.challenged, one.settings});
        } else {
            reply.seeks.push_back(
                {one.id, one.maker,
                 shown_rating(person != nullptr ? person->ratings : nullptr, one.settings.rules),
                 one.settings});
        }
    }
}

std::vector<SlowInvitations::ListedSeek> SlowInvitations::seeks_for(const std::string& asker_id,
                                                                    std::int64_t after, int most) {
    const auto query = [asker_id, after, most, date = clock_.date()](Archive& archive, Subjects& /*about*/) {
        std::vector<ListedSeek> listed;
        for (const StoredInvitation& seek : archive.invitations().seeks(asker_id, after, most)) {
            listed.push_back({seek.number, {seek.id, seek.maker, std::nullopt, seek.settings}});
            if (!seek.maker.account) continue;
            const StoredRating rating = rating_under(archive.ratings_of(seek.maker.id), seek.settings.rules);
            listed.back().entry.rating = shown_rating(aged(rating, date));
        }
        return listed;
    };
    return reads_.get(fmt::format("seeks for {} {} {}", asker_id, after, most), query);
}

std::optional<StoredInvitation> SlowInvitations::match_for(const proto::PlayerInfo& seeker,
                                                           const proto::Settings& settings) {
    const std::string pool = pool_of(settings, seeker);
    return reads_.get(fmt::format("match for {} {}", seeker.id, pool),
                      [id = seeker.id, pool](Archive& archive, Subjects& about) {
                          auto match = archive.invitations().first_in_pool(id, pool);
                          about = {subject::player(id)};
                          // Two who seek at the same moment must not miss each other.
                          about.push_back(match ? subject::player(match->maker.id) : pool_subject(pool));
                          return match;
                      });
}

void SlowInvitations::add(const StoredInvitation& invitation) {
    write::Invitation change{std::make_shared<const StoredInvitation>(invitation)};
    if (!invitation.challenged) {
        change.pool = pool_of(invitation.settings, invitation.maker);
        reads_.changed(pool_subject(*change.pool));
    }
    journal_.write(std::move(change));
    note_change(invitation);
}

void SlowInvitations::end(const StoredInvitation& invitation, proto::OfferEnd why) {
    journal_.write(write::EndInvitation{invitation.id});
    note_change(invitation);
    if (!invitation.challenged) return;
    for (const std::string& player_id : {invitation.maker.id, invitation.challenged->id})
        people_.tell(player_id, proto::event::ChallengeEnded{invitation.id, why});
}

void SlowInvitations::note_change(const StoredInvitation& invitation) {
    const auto note_for = [&](const proto::PlayerInfo& player) {
        reads_.changed(subject::player(player.id));
        if (on_change_) on_change_(player.id);
    };
    note_for(invitation.maker);
    if (invitation.challenged) {
        note_for(*invitation.challenged);
    } else {
        seek_followers_.note_change();
    }
}

void SlowInvitations::sweep(Time now) {
    if (now < next_lapsing_) return;
    next_lapsing_ = now + std::chrono::minutes(10);
    lapsing_.start(now);
}

bool SlowInvitations::end_some_old_ones(Time now) {
    const Time cutoff = now - std::chrono::days(limits_.invitation_days);
    const auto& old = reads_.get("old invitations", [cutoff](Archive& archive, Subjects& about) {
        constexpr int most_at_once = 50;
        auto found = archive.invitations().made_before(cutoff, most_at_once);
        for (const StoredInvitation& invitation : found) add_subject_of(invitation, about);
        return found;
    });
    for (const StoredInvitation& invitation : old) end(invitation);
    return !old.empty();
}

}  // namespace gomoku::server
