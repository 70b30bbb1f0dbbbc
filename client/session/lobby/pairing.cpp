#include "client/session/lobby/pairing.hpp"

#include <algorithm>

#include "client/session/shown_text.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_challenges = 32;

}  // namespace

Pairing::Pairing(Requests& requests, Listeners& listeners, Account& account)
    : listeners_(listeners), account_(account), queue_(requests), slow_(requests) {}

template <class Request>
void Pairing::send_search(const Request& request) {
    const int number = ++searches_sent_;
    queue_.send(request, [=, this](const Response<typename Request::Reply>& response) {
        listeners_.complete({}, request, response);
        if (number != searches_sent_ || !search_ || response.lost) return;
        if (!response.reply) return search_.reset();
        if constexpr (std::is_same_v<Request, proto::request::Challenge>)
            search_->challenge = response.reply->challenge;
    });
}

template <class Request>
void Pairing::send_slow(const Request& request, std::optional<proto::PlayerInfo> opponent) {
    slow_.send(request, [this, request, opponent = std::move(opponent)](const auto& response) {
        listeners_.complete({}, request, response);
        if (response.reply) listeners_.tell_notice(notice::SlowInvitationSent{opponent});
    });
}

template <class Request>
void Pairing::send_acceptance(const Request& request) {
    accepting_ = true;
    queue_.send(request, [this, request](const auto& response) {
        if (response.resent || response.lost) return;
        if (!response.reply) accepting_ = false;
        listeners_.complete({}, request, response);
    });
}

void Pairing::seek(proto::Settings settings, Millis now) {
    if (settings.days_per_move) {
        // Slow seeks do not replace one another, so a double click would make two games.
        const auto last = std::exchange(last_slow_seek_, OpponentSearch{settings, std::nullopt, now});
        if (last && last->settings == settings && now - last->since < Millis{2000}) return;
        return send_slow(proto::request::Seek{std::move(settings)}, std::nullopt);
    }
    search_ = OpponentSearch{settings, std::nullopt, now};
    if (greeted_) send_search(proto::request::Seek{std::move(settings)});
}

void Pairing::challenge(proto::PlayerInfo opponent, proto::Settings settings, Millis now) {
    if (settings.days_per_move)
        return send_slow(proto::request::Challenge{opponent.id, std::move(settings)}, opponent);
    search_ = OpponentSearch{settings, opponent, now};
    send_search(proto::request::Challenge{std::move(opponent.id), std::move(settings)});
}

void Pairing::withdraw() {
    if (!std::exchange(search_, std::nullopt)) return;
    if (greeted_) {
        queue_.send(proto::request::Withdraw{}, nullptr);
    } else {
        queue_.clear_all<proto::request::Challenge>();
    }
}

void Pairing::withdraw_slow(std::string invitation) {
    const proto::request::Withdraw request{std::move(invitation)};
    slow_.send(request, [this, request](const auto& response) {
        if (!response.resent) listeners_.complete({}, request, response);
    });
}

void Pairing::cancel(const proto::SeekEntry& seek) {
    if (seek.settings.days_per_move) return withdraw_slow(seek.seek);
    search_.reset();
    queue_.send(proto::request::Withdraw{}, nullptr);
}

void Pairing::accept_seek(std::string seek) {
    // A second click must not start a second game.
    if (queue_.unanswered<proto::request::AcceptSeek>().empty())
        send_acceptance(proto::request::AcceptSeek{std::move(seek)});
}

const proto::event::Challenged* Pairing::live_challenge() const {
    const auto found =
        std::ranges::find_if(challenges_, [](const auto& open) { return !open.settings.days_per_move; });
    return found == challenges_.end() ? nullptr : &*found;
}

void Pairing::answer(std::string challenge, bool accept) {
    std::erase_if(challenges_, [&](const auto& open) { return open.challenge == challenge; });
    const proto::request::AnswerChallenge request{std::move(challenge), accept};
    if (accept) return send_acceptance(request);
    queue_.send(request, nullptr);
}

void Pairing::on_welcome(const std::optional<proto::reply::Welcome>& before) {
    greeted_ = true;
    const proto::reply::Welcome& welcome = *account_.welcome();
    if (before && before->player.id != welcome.player.id) {
        queue_.clear();
        slow_.clear();
    } else if (before && (search_ || accepting_) && !welcome.rooms.empty() &&
               std::ranges::count(before->rooms, welcome.rooms.front()) == 0) {
        // The news of this pairing went down with the last link.
        queue_.clear_all<proto::request::Challenge>();
        on_paired(welcome.rooms.front());
    }
    accepting_ = false;
    if (search_ && !search_->opponent) {
        send_search(proto::request::Seek{search_->settings});
    } else if (search_ && queue_.unanswered<proto::request::Challenge>().empty()) {
        end_own_challenge(proto::OfferEnd::Lapsed);
    }
    queue_.open();
    slow_.open();
}

void Pairing::on_link_down() {
    greeted_ = false;
    challenges_.clear();
    queue_.clear_all<proto::request::Seek>();
    // A game must not start long after the click that took it.
    queue_.clear_all<proto::request::AcceptSeek>();
}

bool Pairing::on_event(proto::Event& event) {
    if (auto* paired = std::get_if<proto::event::Paired>(&event.body)) {
        on_paired(event.room, std::move(*paired));
    } else if (const auto* nobody = std::get_if<proto::event::NobodyCame>(&event.body)) {
        if (search_) search_->offered_bot = shown_text(nobody->bot);
    } else if (std::holds_alternative<proto::event::SeekEnded>(event.body)) {
        on_seek_ended();
    } else if (auto* challenged = std::get_if<proto::event::Challenged>(&event.body)) {
        on_challenged(std::move(*challenged));
    } else if (const auto* ended = std::get_if<proto::event::ChallengeEnded>(&event.body)) {
        on_challenge_ended(*ended);
    } else {
        return false;
    }
    return true;
}

void Pairing::on_paired(const std::string& code, proto::event::Paired paired) {
    if (paired.slow && (!accepting_ || paired.tournament))
        return listeners_.tell_notice(notice::SlowGameBegun{});
    // With no clock, a round ends no search on the server, and its game would call the player away.
    if (paired.tournament) withdraw();
    // A slow game ends no search on the server.
    if (!paired.slow) search_.reset();
    accepting_ = false;
    clean(paired.tournament);
    listeners_.tell([code, tournament = paired.tournament](SessionListener& listener) {
        tournament ? listener.on_round(code, *tournament) : listener.on_paired(code);
    });
    account_.on_seated(code);
}

void Pairing::on_seek_ended() {
    // A seek that the server has yet to answer is a later one than that which ended.
    if (!search_ || search_->opponent || !queue_.unanswered<proto::request::Seek>().empty()) return;
    search_.reset();
    listeners_.tell_notice(notice::SeekEnded{});
}

void Pairing::on_challenged(proto::event::Challenged challenge) {
    if (challenges_.size() >= most_challenges) return;
    clean(challenge.from);
    clean(challenge.settings);
    listeners_.tell_notice(notice::Challenged{challenge.from});
    challenges_.push_back(std::move(challenge));
}

void Pairing::on_challenge_ended(const proto::event::ChallengeEnded& ended) {
    std::erase_if(challenges_, [&](const auto& open) { return open.challenge == ended.challenge; });
    const bool own = search_ && search_->opponent && search_->challenge == ended.challenge;
    if (own && ended.why != proto::OfferEnd::Accepted) end_own_challenge(ended.why);
}

void Pairing::end_own_challenge(proto::OfferEnd why) {
    listeners_.tell_notice(notice::ChallengeEnded{*std::exchange(search_, std::nullopt)->opponent, why});
}

}  // namespace gomoku::client
