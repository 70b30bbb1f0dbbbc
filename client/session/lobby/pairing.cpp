#include "client/session/lobby/pairing.hpp"

#include <algorithm>

#include "client/session/shown_text.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_challenges = 32;

}  // namespace

Pairing::Pairing(Requests& requests, Listeners& listeners, Account& account)
    : listeners_(listeners), account_(account), queue_(requests) {}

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

void Pairing::seek(proto::Settings settings, Millis now) {
    search_ = OpponentSearch{settings, std::nullopt, now};
    if (greeted_) send_search(proto::request::Seek{std::move(settings)});
}

void Pairing::challenge(proto::PlayerInfo opponent, proto::Settings settings, Millis now) {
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

void Pairing::answer(std::string challenge, bool accept) {
    std::erase_if(challenges_, [&](const auto& open) { return open.challenge == challenge; });
    accepting_ = accepting_ || accept;
    const proto::request::AnswerChallenge request{std::move(challenge), accept};
    queue_.send(request, [this, request](const auto& response) {
        if (request.accept && !response.resent) listeners_.complete({}, request, response);
    });
}

void Pairing::on_welcome(const std::optional<proto::reply::Welcome>& before) {
    greeted_ = true;
    const proto::reply::Welcome& welcome = *account_.welcome();
    if (before && before->player.id != welcome.player.id) {
        queue_.clear();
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
}

void Pairing::on_link_down() {
    greeted_ = false;
    challenges_.clear();
    queue_.clear_all<proto::request::Seek>();
}

bool Pairing::on_event(proto::Event& event) {
    if (std::holds_alternative<proto::event::Paired>(event.body)) {
        on_paired(event.room);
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

void Pairing::on_paired(const std::string& code) {
    search_.reset();
    accepting_ = false;
    listeners_.tell([code](SessionListener& listener) { listener.on_paired(code); });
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
