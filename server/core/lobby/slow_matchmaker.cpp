#include "server/core/lobby/slow_matchmaker.hpp"

#include <algorithm>

#include "server/core/lobby/invitation_rules.hpp"

namespace gomoku::server {
namespace {

constexpr std::ptrdiff_t most_challenges_received = 50;
/// Anybody can be many guests, so they get only part of that.
constexpr std::ptrdiff_t most_challenges_from_guests = 25;
constexpr std::ptrdiff_t most_challenges_from_one = 3;

std::ptrdiff_t count_made_by(const std::vector<StoredInvitation>& invitations, const std::string& player_id) {
    return std::ranges::count_if(invitations,
                                 [&](const StoredInvitation& one) { return one.maker.id == player_id; });
}

Objection check_takes_a_challenge(const std::vector<StoredInvitation>& theirs, const std::string& player_id,
                                  const proto::PlayerInfo& challenger) {
    if (count_made_by(theirs, challenger.id) >= most_challenges_from_one)
        return Error{ErrorCode::NotAllowed, "that player has yet to answer your other challenges"};
    const auto from_guests = std::ranges::count_if(
        theirs, [&](const StoredInvitation& one) { return !one.maker.account && one.maker.id != player_id; });
    if (std::ssize(theirs) - count_made_by(theirs, player_id) < most_challenges_received &&
        (challenger.account || from_guests < most_challenges_from_guests))
        return std::nullopt;
    return Error{ErrorCode::NotAllowed, "that player has too many challenges to answer"};
}

}  // namespace

Objection SlowMatchmaker::check_may_make_another(const std::string& player_id) {
    if (count_made_by(club_.slow_invitations.of(player_id), player_id) < club_.limits.slow_invitations)
        return std::nullopt;
    return Error{ErrorCode::NotAllowed,
                 "you have as many slow seeks and challenges as you can; withdraw one"};
}

Response SlowMatchmaker::seek(Session& session, const proto::Settings& settings, Time now) {
    const auto match = club_.slow_invitations.match_for(session.player(), settings);
    const bool is_paired = match && !starter_.check_slow_games(match->maker.id, settings);
    if (auto objection = starter_.check_slow_games(session.person->id(), settings)) return *objection;
    // The rest of what the game needs is read before an allowance is spent.
    const auto ratings = is_paired ? club_.ratings.of(match->maker) : nullptr;
    if (is_paired) {
        club_.rooms.reserve_code();
    } else if (auto objection = check_may_make_another(session.person->id())) {
        return *objection;
    }
    if (auto objection = room_requests_.check_capacity(session, now)) return *objection;
    if (is_paired) return start(*match, session, now);

    // Its maker has no room for another game, and it would stand in the way of all later seeks.
    if (match) club_.slow_invitations.end(*match);
    club_.slow_invitations.add({new_id(club_.random), session.player(), std::nullopt, settings, now});
    return proto::reply::Ok{};
}

Response SlowMatchmaker::challenge(Session& session, const std::string& player_id,
                                   const proto::Settings& settings, Time now) {
    const auto other = club_.people.find(player_id);
    if (!other || other->is_gone_for_good()) return no_such_player();
    if (auto objection = check_may_challenge(club_.people, session.player(), other->info, settings))
        return *objection;
    const std::vector<StoredInvitation>& theirs = club_.slow_invitations.of(player_id);
    for (const StoredInvitation& open : theirs) {
        if (open.maker.id == session.person->id() && open.settings == settings)
            return proto::reply::ChallengeSent{open.id};
    }
    if (auto objection = check_may_make_another(session.person->id())) return *objection;
    if (auto objection = starter_.check_slow_games(session.person->id(), settings)) return *objection;
    if (auto objection = check_takes_a_challenge(theirs, player_id, session.player())) return *objection;
    if (auto objection = club_.sessions.spend_chat(session, now)) return *objection;
    if (auto objection = room_requests_.check_capacity(session, now)) return *objection;

    const std::string id = new_id(club_.random);
    club_.slow_invitations.add({id, session.player(), other->info, settings, now});
    club_.people.tell(
        player_id, proto::event::Challenged{id, session.player(),
                                            shown_rating(session.person->ratings, settings.rules), settings});
    return proto::reply::ChallengeSent{id};
}

std::optional<StoredInvitation> SlowMatchmaker::find_open(const std::string& id) {
    auto invitation = club_.slow_invitations.find(id);
    const auto maker = invitation ? club_.people.find(invitation->maker.id) : std::nullopt;
    return maker && !maker->is_gone_for_good() ? invitation : std::nullopt;
}

Response SlowMatchmaker::accept_seek(Session& session, const std::string& id, Time now) {
    const auto seek = find_open(id);
    if (!seek || seek->challenged) return no_such_seek();
    if (auto objection = check_may_take_seek(club_.people, seek->maker, session.player(), seek->settings))
        return *objection;
    return start(*seek, session, now);
}

Response SlowMatchmaker::answer_challenge(Session& session, const proto::request::AnswerChallenge& request,
                                          Time now) {
    const auto challenge = club_.slow_invitations.find(request.challenge);
    if (!challenge || !challenge->challenged || challenge->challenged->id != session.person->id())
        return challenge_is_over();
    if (!request.accept) {
        club_.slow_invitations.end(*challenge, proto::OfferEnd::Declined);
        return proto::reply::Ok{};
    }
    if (find_open(challenge->id)) return start(*challenge, session, now);
    return challenge_is_over();
}

Response SlowMatchmaker::withdraw(Session& session, const std::string& id) {
    const auto invitation = club_.slow_invitations.find(id);
    if (!invitation) return proto::reply::Ok{};
    if (invitation->maker.id != session.person->id())
        return Error{ErrorCode::NotAllowed, "that is somebody else's"};
    club_.slow_invitations.end(*invitation);
    return proto::reply::Ok{};
}

Response SlowMatchmaker::start(const StoredInvitation& invitation, Session& taker, Time now) {
    for (const std::string& player_id : {taker.person->id(), invitation.maker.id}) {
        if (auto objection = starter_.check_slow_games(player_id, invitation.settings)) return *objection;
    }
    if (auto objection = starter_.check_space_for_a_room()) return *objection;
    club_.rooms.reserve_code();
    const LiveRoom& live =
        starter_.start_game({Occupant{invitation.maker}, Occupant{taker.player()}}, invitation.settings,
                            invitation.challenged ? Origin::Challenge : Origin::Seek, now);
    club_.slow_invitations.end(invitation, proto::OfferEnd::Accepted);
    const Line paired = line_of(proto::Event{live.room.code(), proto::event::Paired{.slow = true}});
    for (const std::string& player_id : {invitation.maker.id, taker.person->id()}) {
        for (const ConnectionId connection : club_.people.connections_of(player_id))
            club_.journal.emit(effect::Send{connection, paired});
    }
    return proto::reply::Ok{};
}

}  // namespace gomoku::server
