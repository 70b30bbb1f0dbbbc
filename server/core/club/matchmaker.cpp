#include "server/core/club/matchmaker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "server/core/settings_check.hpp"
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

std::optional<Matchmaker::Wish> Matchmaker::exchange(const std::string& player_id, std::optional<Wish> wish) {
    auto old = wishes_.extract(player_id);
    if (const auto pool = old ? pools_.find(old.mapped().pool) : pools_.end(); pool != pools_.end()) {
        pool->second.erase(player_id);
        if (pool->second.empty()) pools_.erase(pool);
    }
    if (wish && !wish->pool.empty()) pools_[wish->pool].insert(player_id);
    if (wish) wishes_.emplace(player_id, std::move(*wish));
    return old ? std::optional(std::move(old.mapped())) : std::nullopt;
}

void Matchmaker::set(const std::string& player_id, std::optional<Wish> wish, OfferEnd why) {
    const std::optional<Wish> old = exchange(player_id, std::move(wish));
    club_.journal.on_failure([this, player_id, old] { exchange(player_id, old); });
    if (!old || old->challenged.empty()) return;
    for (const std::string& concerned : {player_id, old->challenged}) {
        club_.people.tell(concerned, proto::event::ChallengeEnded{old->id, why});
    }
}

Session* Matchmaker::session_of(const Wish& wish) const {
    Session* session = club_.sessions.find(wish.connection);
    return session == nullptr || session->closing ? nullptr : session;
}

bool Matchmaker::either_blocks(const std::string& one_id, const std::string& other_id) const {
    return club_.people.blocks(one_id, other_id) || club_.people.blocks(other_id, one_id);
}

Objection Matchmaker::make_wish(Session& session, const proto::Settings& settings, Time now, Wish& wish) {
    if (auto objection = check_settings(settings)) return objection;
    if (settings.bot) return Error{ErrorCode::Unsupported, "to play the AI, create a room"};
    if (auto objection = check_may_sit(session.player(), settings)) return objection;
    const auto rating = club_.results.rating_of(session.player(), settings.rules);
    if (auto objection = room_requests_.check_capacity(session, now)) return objection;
    wish = {new_id(club_.random), session.id, settings,
            shown_rating(rating ? *rating : StoredRating{}).rating, now};
    wish.settings.size = variant_of(settings)->size;
    return std::nullopt;
}

Objection Matchmaker::start_game(Session& creator, Session& other, const proto::Settings& settings,
                                 Time now) {
    if (auto objection = room_requests_.check_space()) return objection;
    const Line paired = line_of(
        proto::Event{room_requests_.seat_pair(creator, other, settings, now), proto::event::Paired{}});
    set(creator.person->id(), std::nullopt, OfferEnd::Accepted);
    set(other.person->id(), std::nullopt);
    for (const Session* player : {&creator, &other}) club_.journal.emit(effect::Send{player->id, paired});
    return std::nullopt;
}

std::optional<std::string> Matchmaker::best_partner(const std::string& player_id, Time now) const {
    const Wish& wish = wishes_.at(player_id);
    std::optional<std::tuple<int, Time, std::string>> best;
    for (const std::string& other_id : pools_.at(wish.pool)) {
        const Wish& other = wishes_.at(other_id);
        const int gap = std::abs(other.rating - wish.rating);
        if (other_id == player_id || gap > allowed_gap(now - std::max(wish.since, other.since))) continue;
        if (session_of(other) == nullptr || either_blocks(player_id, other_id)) continue;
        if (const std::tuple rank{gap, other.since, other_id}; !best || rank < *best) best = rank;
    }
    return best ? std::optional(std::get<std::string>(*best)) : std::nullopt;
}

void Matchmaker::try_to_pair(const std::string& player_id, Time now) {
    const auto partner_id = best_partner(player_id, now);
    if (!partner_id) return;
    const Wish partner = wishes_.at(*partner_id);
    try {
        // If the server is full, both go on waiting.
        start_game(*session_of(partner), *session_of(wishes_.at(player_id)), partner.settings, now);
    } catch (const StoreFailure& failure) {
        club_.journal.emit_regardless(effect::Log{failure.what(), true});
    }
}

Response Matchmaker::answer(Session& session, const proto::request::Seek& request, Time now) {
    if (request.settings.setup || !request.settings.moves.empty()) {
        return Error{ErrorCode::Unsupported, "a paired game starts from an empty board"};
    }
    Wish wish;
    if (auto objection = make_wish(session, request.settings, now, wish)) return *objection;
    wish.settings.colour = proto::ColourWish::Random;
    wish.pool = pool_of(wish.settings, session.player());
    set(session.person->id(), std::move(wish));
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
    Wish wish;
    if (auto objection = make_wish(session, request.settings, now, wish)) return *objection;
    wish.challenged = other->id();
    const proto::event::Challenged event{
        wish.id, session.player(),
        shown_rating(club_.results.rating_of(session.player(), wish.settings.rules)), wish.settings};
    set(session.person->id(), std::move(wish));
    club_.people.tell(other->id(), event);
    return proto::reply::ChallengeSent{event.challenge};
}

Response Matchmaker::answer(Session& session, const proto::request::Withdraw& /*request*/, Time /*now*/) {
    set(session.person->id(), std::nullopt);
    return proto::reply::Ok{};
}

Response Matchmaker::answer(Session& session, const proto::request::AnswerChallenge& request, Time now) {
    const auto found = std::ranges::find_if(wishes_, [&](const auto& entry) {
        return entry.second.id == request.challenge && entry.second.challenged == session.person->id();
    });
    if (found == wishes_.end() || session_of(found->second) == nullptr) {
        return Error{ErrorCode::Stale, "that challenge is no longer open"};
    }
    const auto [challenger_id, wish] = *found;
    if (!request.accept) {
        set(challenger_id, std::nullopt, OfferEnd::Declined);
    } else if (auto objection = start_game(*session_of(wish), session, wish.settings, now)) {
        return *objection;
    }
    return proto::reply::Ok{};
}

void Matchmaker::sweep(Time now) {
    std::vector<std::string> players;
    players.reserve(wishes_.size());
    for (const auto& [player_id, wish] : wishes_) players.push_back(player_id);
    for (const std::string& player_id : players) {
        const auto found = wishes_.find(player_id);
        if (found == wishes_.end()) continue;
        Wish& wish = found->second;
        const bool is_seek = wish.challenged.empty();
        const bool lapsed = !is_seek && (now - wish.since >= life_of_a_challenge ||
                                         club_.people.find_online(wish.challenged) == nullptr);
        if (lapsed || session_of(wish) == nullptr) {
            set(player_id, std::nullopt);
        } else if (is_seek) {
            if (now - wish.since >= club_.limits.seek_wait && !std::exchange(wish.offered_the_ai, true)) {
                const proto::Event offer{{}, proto::event::NobodyCame{level_for(wish.rating)}};
                club_.journal.emit_regardless(effect::Send{wish.connection, line_of(offer)});
            }
            try_to_pair(player_id, now);
        }
    }
}

}  // namespace gomoku::server
