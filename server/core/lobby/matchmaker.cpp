#include "server/core/lobby/matchmaker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "server/core/rooms/settings_check.hpp"
#include "server/core/speech.hpp"

namespace gomoku::server {
namespace {

using proto::OfferEnd;

constexpr Millis life_of_a_challenge = std::chrono::minutes(2);

/// How far apart two ratings may be, once both players have waited this long.
std::int64_t allowed_gap(Millis waited) {
    constexpr int at_once = 200;
    constexpr int more_each_second = 25;
    return at_once + more_each_second * waited.count() / 1000;
}

std::string pool_of(const proto::Settings& settings, const proto::PlayerInfo& player) {
    const TimeControl clock = settings.clock.value_or(TimeControl{});
    return fmt::format("{} {} {} {} {} {} {} {}", settings.rules, *settings.size, settings.opening,
                       clock.base.count(), clock.increment.count(), settings.rated, settings.listed,
                       player.engine);
}

/// A newcomer's rating gets the fourth level, and every 200 points move one level.
std::string level_for(int rating) {
    const auto levels = engine::level_ids();
    const std::ptrdiff_t index = (rating - 800) / 200;
    return std::string(levels[std::clamp<std::ptrdiff_t>(index, 1, std::ssize(levels) - 1)]);
}

}  // namespace

Matchmaker::Matchmaker(Club& club, RoomRequests& room_requests, GameStarter& starter)
    : club_(club),
      room_requests_(room_requests),
      starter_(starter),
      sweeping_(club.journal, club.reads, [this](Time now) {
          review_all(now);
          return false;
      }) {
    starter.on_timed_game([this](const std::string& player_id) { end_proposal_of(player_id); });
}

std::optional<Matchmaker::Proposal> Matchmaker::exchange(const std::string& player_id,
                                                         std::optional<Proposal> proposal) {
    auto old = proposals_.extract(player_id);
    if (const auto pool = old ? pools_.find(old.mapped().pool) : pools_.end(); pool != pools_.end()) {
        pool->second.erase(player_id);
        if (pool->second.empty()) pools_.erase(pool);
    }
    if (proposal && !proposal->pool.empty()) pools_[proposal->pool].insert(player_id);
    if (proposal) proposals_.emplace(player_id, std::move(*proposal));
    return old ? std::optional(std::move(old.mapped())) : std::nullopt;
}

void Matchmaker::set(const std::string& player_id, std::optional<Proposal> proposal, OfferEnd why) {
    const std::optional<Proposal> old = exchange(player_id, std::move(proposal));
    club_.journal.on_failure([this, player_id, old] { exchange(player_id, old); });
    if (!old || old->challenged.empty()) return;
    for (const std::string& concerned : {player_id, old->challenged}) {
        club_.people.tell(concerned, proto::event::ChallengeEnded{old->id, why});
    }
}

void Matchmaker::end_proposal_of(const std::string& player_id) {
    const auto found = proposals_.find(player_id);
    if (found == proposals_.end()) return;
    if (found->second.challenged.empty())
        club_.journal.emit(
            effect::Send{found->second.connection, line_of(proto::Event{{}, proto::event::SeekEnded{}})});
    set(player_id, std::nullopt);
}

Session* Matchmaker::session_of(const Proposal& proposal) const {
    Session* session = club_.sessions.find(proposal.connection);
    return session == nullptr || session->closing ? nullptr : session;
}

bool Matchmaker::either_blocks(const std::string& one_id, const std::string& other_id) const {
    return club_.people.blocks(one_id, other_id) || club_.people.blocks(other_id, one_id);
}

Objection Matchmaker::make_proposal(Session& session, const proto::Settings& settings, Time now,
                                    Proposal& proposal) {
    if (auto objection = check_settings(settings)) return objection;
    if (settings.bot || settings.one_screen)
        return Error{ErrorCode::Unsupported, "to play the AI, or at one screen, create a room"};
    if (auto objection = check_may_sit(session.player(), settings)) return objection;

    if (auto objection = room_requests_.check_capacity(session, now)) return objection;
    proposal = {
        new_id(club_.random), session.id, settings,
        shown_rating(session.person->ratings, settings.rules).value_or(shown_rating(StoredRating{})).rating,
        now};
    proposal.settings.size = variant_of(settings)->size;
    return std::nullopt;
}

Objection Matchmaker::pair(Session& creator, Session& other, const proto::Settings& settings, Origin origin,
                           Time now) {
    if (auto objection = starter_.check_space_for_a_room()) return objection;
    club_.rooms.reserve_code();
    set(creator.person->id(), std::nullopt, OfferEnd::Accepted);
    set(other.person->id(), std::nullopt);
    const LiveRoom& live =
        starter_.start_game({Occupant{creator.player()}, Occupant{other.player()}}, settings, origin, now);
    const Line paired = line_of(proto::Event{live.room.code(), proto::event::Paired{}});
    for (const Session* player : {&creator, &other}) club_.journal.emit(effect::Send{player->id, paired});
    return std::nullopt;
}

std::optional<std::string> Matchmaker::best_partner(const std::string& player_id, Time now) const {
    const Proposal& proposal = proposals_.at(player_id);
    std::optional<std::tuple<int, Time, std::string>> best;
    for (const std::string& other_id : pools_.at(proposal.pool)) {
        const Proposal& other = proposals_.at(other_id);
        const int gap = std::abs(other.rating - proposal.rating);
        if (other_id == player_id || gap > allowed_gap(now - std::max(proposal.since, other.since))) continue;
        if (session_of(other) == nullptr || either_blocks(player_id, other_id)) continue;
        if (const std::tuple rank{gap, other.since, other_id}; !best || rank < *best) best = rank;
    }
    return best ? std::optional(std::get<std::string>(*best)) : std::nullopt;
}

void Matchmaker::try_to_pair(const std::string& player_id, Time now) {
    const auto partner_id = best_partner(player_id, now);
    if (!partner_id) return;
    const Proposal partner = proposals_.at(*partner_id);
    // If the server is full, both go on waiting.
    pair(*session_of(partner), *session_of(proposals_.at(player_id)), partner.settings, Origin::Seek, now);
}

Response Matchmaker::answer(Session& session, const proto::request::Seek& request, Time now) {
    if (request.settings.setup || !request.settings.moves.empty()) {
        return Error{ErrorCode::Unsupported, "a paired game starts from an empty board"};
    }
    club_.rooms.reserve_code();
    Proposal proposal;
    if (auto objection = make_proposal(session, request.settings, now, proposal)) return *objection;
    proposal.settings.colour = proto::ColourChoice::Random;
    proposal.pool = pool_of(proposal.settings, session.player());
    set(session.person->id(), std::move(proposal));
    try_to_pair(session.person->id(), now);
    return proto::reply::Ok{};
}

Response Matchmaker::answer(Session& session, const proto::request::Challenge& request, Time now) {
    const Person* other = club_.people.find_online(request.player);
    if (other == nullptr) return Error{ErrorCode::NoSuchPlayer, "that player is not online"};
    if (other == session.person) return Error{ErrorCode::NotAllowed, "that is you"};
    if (either_blocks(session.person->id(), other->id())) {
        return Error{ErrorCode::NotAllowed, "one of you has blocked the other"};
    }
    if (auto objection = check_may_sit(other->stored.info, request.settings)) return *objection;
    if (auto objection = club_.sessions.spend_chat(session, now)) return *objection;
    Proposal proposal;
    if (auto objection = make_proposal(session, request.settings, now, proposal)) return *objection;
    proposal.challenged = other->id();
    const proto::event::Challenged event{proposal.id, session.player(),
                                         shown_rating(session.person->ratings, proposal.settings.rules),
                                         proposal.settings};
    set(session.person->id(), std::move(proposal));
    club_.people.tell(other->id(), event);
    return proto::reply::ChallengeSent{event.challenge};
}

Response Matchmaker::answer(Session& session, const proto::request::Withdraw& /*request*/, Time /*now*/) {
    set(session.person->id(), std::nullopt);
    return proto::reply::Ok{};
}

Response Matchmaker::answer(Session& session, const proto::request::AnswerChallenge& request, Time now) {
    const auto found = std::ranges::find_if(proposals_, [&](const auto& entry) {
        return entry.second.id == request.challenge && entry.second.challenged == session.person->id();
    });
    if (found == proposals_.end() || session_of(found->second) == nullptr) {
        return Error{ErrorCode::Stale, "that challenge is no longer open"};
    }
    const auto [challenger_id, proposal] = *found;
    if (!request.accept) {
        set(challenger_id, std::nullopt, OfferEnd::Declined);
    } else if (auto objection =
                   pair(*session_of(proposal), session, proposal.settings, Origin::Challenge, now)) {
        return *objection;
    }
    return proto::reply::Ok{};
}

void Matchmaker::review_all(Time now) {
    std::vector<std::string> players;
    players.reserve(proposals_.size());
    for (const auto& [player_id, proposal] : proposals_) players.push_back(player_id);
    for (const std::string& player_id : players) {
        const auto found = proposals_.find(player_id);
        if (found == proposals_.end()) continue;
        Proposal& proposal = found->second;
        const bool is_seek = proposal.challenged.empty();
        const bool lapsed = !is_seek && (now - proposal.since >= life_of_a_challenge ||
                                         club_.people.find_online(proposal.challenged) == nullptr);
        if (lapsed || session_of(proposal) == nullptr) {
            set(player_id, std::nullopt);
        } else if (is_seek) {
            if (now - proposal.since >= club_.limits.seek_wait &&
                !std::exchange(proposal.offered_the_ai, true)) {
                const proto::Event offer{{}, proto::event::NobodyCame{level_for(proposal.rating)}};
                club_.journal.emit_regardless(effect::Send{proposal.connection, line_of(offer)});
            }
            try_to_pair(player_id, now);
        }
    }
}

}  // namespace gomoku::server
