// A Session's dealings outside the room: logging in, questions, pairing and the lobby's chat.
#include <algorithm>
#include <utility>

#include "client/session/session.hpp"
#include "proto/text.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_kept_replies = 32;
constexpr std::size_t most_club_requests = 64;

proto::reply::Error no_answer() {
    return {proto::ErrorCode::Unavailable};
}

/// One that may have taken effect must not be sent again, unless a repeat does nothing.
bool is_safe_to_resend(const proto::RequestBody& body) {
    using namespace proto::request;
    return std::visit(
        []<class Request>(const Request&) {
            return std::is_same_v<Request, LobbyChat> || std::is_same_v<Request, Announce> ||
                   std::is_same_v<Request, Ignore> || std::is_same_v<Request, BecomeHost> ||
                   std::is_same_v<Request, Profile> || std::is_same_v<Request, ListGames> ||
                   std::is_same_v<Request, Leaderboard> || std::is_same_v<Request, ListPlayers>;
        },
        body);
}

}  // namespace

void Session::greet() {
    hello_refusal_.reset();
    proto::request::Hello hello{.name = login_ ? login_->name : identity_.name,
                                .server_password = server_password_,
                                .engine = identity_.engine};
    if (login_) {
        hello.password = login_->password;
    } else {
        hello.token = identity_.token;
    }
    enqueue(Greeting, std::move(hello));
}

/// A link can be greeted once, but a refused hello can be tried again.
void Session::greet_again() {
    dismissal_.reset();
    if (greeted_ || !lanes_[Greeting].empty()) {
        wants_new_link_ = true;
    } else if (linked_) {
        greet();
    }
}

void Session::log_in(std::string name, std::string password) {
    login_ = Login{std::move(name), std::move(password)};
    login_refusal_.reset();
    login_cancelled_ = false;
    greet_again();
}

void Session::cancel_log_in() {
    if (!login_ && !server_password_) return;
    login_cancelled_ = login_.has_value();
    login_.reset();
    server_password_.reset();
    if (lanes_[Greeting].empty()) return;
    // The server may accept the hello yet, and only a new link sheds it.
    lanes_[Greeting].clear();
    outgoing_.clear();
    wants_new_link_ = true;
}

void Session::use_server_password(std::string password) {
    server_password_ = std::move(password);
    greet_again();
}

void Session::use_name(std::string name) {
    identity_.name = std::move(name);
    if (!greeted_) return greet_again();
    ask(proto::request::Rename{identity_.name}, Tell::Refusal);
}

Session::Ticket Session::ask(proto::RequestBody request, Tell tell) {
    if (lanes_[Club].size() >= most_club_requests) {
        keep_reply(++last_ticket_, proto::reply::Error{proto::ErrorCode::RateLimited});
    } else {
        lanes_[Club].push_back({.body = std::move(request), .ticket = ++last_ticket_, .tell = tell});
        send_due();
    }
    return last_ticket_;
}

void Session::keep_reply(Ticket ticket, proto::ReplyBody reply) {
    if (replies_.size() >= most_kept_replies) replies_.erase(replies_.begin());
    replies_.emplace(ticket, std::move(reply));
}

std::optional<proto::ReplyBody> Session::take_reply(Ticket ticket) {
    auto kept = replies_.extract(ticket);
    return kept ? std::optional(std::move(kept.mapped())) : std::nullopt;
}

bool Session::take_back(Ticket ticket) {
    const auto is_unsent = [&](const Pending& request) { return request.ticket == ticket && !request.id; };
    return std::erase_if(lanes_[Club], is_unsent) > 0;
}

void Session::seek(proto::Settings settings, Millis now) {
    club_.wish = Wish{settings, std::nullopt, now};
    if (greeted_) ask(proto::request::Seek{std::move(settings)}, Tell::Refusal);
}

void Session::challenge(proto::PlayerInfo opponent, proto::Settings settings, Millis now) {
    club_.wish = Wish{settings, opponent, now};
    ask(proto::request::Challenge{std::move(opponent.id), std::move(settings)}, Tell::Refusal);
}

void Session::withdraw() {
    if (std::exchange(club_.wish, std::nullopt) && greeted_) ask(proto::request::Withdraw{});
}

void Session::answer_challenge(std::string challenge, bool accept) {
    std::erase_if(club_.challenges, [&](const auto& open) { return open.challenge == challenge; });
    accepting_ = accepting_ || accept;
    ask(proto::request::AnswerChallenge{std::move(challenge), accept},
        accept ? Tell::Refusal : Tell::Nothing);
}

std::vector<std::string> Session::take_pairings() {
    return std::exchange(pairings_, {});
}

bool Session::say_in_lobby(std::string_view text, bool announcement) {
    std::string line = proto::clean_text(text);
    if (line.empty() || lanes_[Club].size() >= most_club_requests) return false;
    if (announcement) {
        ask(proto::request::Announce{std::move(line), keys_()}, Tell::Refusal);
    } else {
        ask(proto::request::LobbyChat{std::move(line), keys_()}, Tell::Refusal);
    }
    return true;
}

void Session::ignore(const proto::PlayerInfo& player, proto::IgnoreLevel level) {
    lanes_[Club].push_back(
        {.body = proto::request::Ignore{player.id, level}, .tell = Tell::Refusal, .about = player});
    send_due();
}

proto::IgnoreLevel Session::ignores(const std::string& player_id) const {
    if (!welcome_) return proto::IgnoreLevel::None;
    const auto found = std::ranges::find_if(welcome_->ignored,
                                            [&](const auto& entry) { return entry.player.id == player_id; });
    return found == welcome_->ignored.end() ? proto::IgnoreLevel::None : found->level;
}

void Session::club_link_down() {
    club_.challenges.clear();
    std::erase_if(lanes_[Club], [&](Pending& request) {
        const bool was_sent = std::exchange(request.id, std::nullopt).has_value();
        request.due = Millis{0};
        // A seek is made afresh on the next link.
        const bool is_lost = std::holds_alternative<proto::request::Seek>(request.body) ||
                             (was_sent && !is_safe_to_resend(request.body));
        if (is_lost) keep_reply(request.ticket, no_answer());
        return is_lost;
    });
}

void Session::club_on_welcome(const proto::reply::Welcome& welcome) {
    const bool same_player = welcome_ && welcome_->player.id == welcome.player.id;
    // The news of a pairing may have gone down with the last link.
    if (same_player && (club_.wish || accepting_) && !welcome.rooms.empty() &&
        !known_rooms_.contains(welcome.rooms.front())) {
        on_paired(welcome.rooms.front());
    }
    accepting_ = false;
    known_rooms_ = {welcome.rooms.begin(), welcome.rooms.end()};
    if (!club_.wish) return;
    const auto is_challenge = [](const Pending& request) {
        return std::holds_alternative<proto::request::Challenge>(request.body);
    };
    if (!club_.wish->opponent) {
        ask(proto::request::Seek{club_.wish->settings}, Tell::Refusal);
    } else if (std::ranges::none_of(lanes_[Club], is_challenge)) {
        tell(notice::ChallengeEnded{*std::exchange(club_.wish, std::nullopt)->opponent,
                                    proto::OfferEnd::Lapsed});
    }
}

void Session::on_paired(const std::string& code) {
    club_.wish.reset();
    accepting_ = false;
    known_rooms_.insert(code);
    if (pairings_.size() < most_kept_replies) pairings_.push_back(code);
}

void Session::on_club_reply(Pending request, proto::ReplyBody reply) {
    namespace asked = proto::request;
    const bool is_wish = std::holds_alternative<asked::Seek>(request.body) ||
                         std::holds_alternative<asked::Challenge>(request.body);
    if (const auto* error = std::get_if<proto::reply::Error>(&reply)) {
        if (is_wish) club_.wish.reset();
        if (request.tell == Tell::Refusal) tell(notice::Refused{error->code, std::move(request.body)});
    } else if (const auto* account = std::get_if<proto::reply::Account>(&reply)) {
        welcome_->player = account->player;
        if (account->token) identity_.token = account->token;
    } else if (const auto* sent = std::get_if<proto::reply::ChallengeSent>(&reply)) {
        if (club_.wish) club_.wish->challenge = sent->challenge;
    } else if (const auto* rename = std::get_if<asked::Rename>(&request.body)) {
        welcome_->player.name = shown_text(rename->name);
    } else if (const auto* ignoring = std::get_if<asked::Ignore>(&request.body)) {
        std::erase_if(welcome_->ignored,
                      [&](const auto& entry) { return entry.player.id == ignoring->player; });
        if (ignoring->level != proto::IgnoreLevel::None)
            welcome_->ignored.push_back({request.about, ignoring->level});
        // The server now shows other lines.
        if (subscribed_) enqueue(Entry, *entry_);
        if (wants_lobby_) enqueue(Lobby, asked::WatchLobby{});
    } else if (std::holds_alternative<asked::BecomeHost>(request.body)) {
        welcome_->host = true;
    } else if (const auto* gate = std::get_if<asked::SetServerPassword>(&request.body)) {
        welcome_->private_server = gate->password.has_value();
    }
    if (request.tell == Tell::Nothing) keep_reply(request.ticket, std::move(reply));
}

bool Session::on_club_event(proto::Event& event) {
    namespace ev = proto::event;
    if (auto* chat = std::get_if<ev::LobbyChat>(&event.body)) {
        clean(chat->line);
        if (chat->line.scope == proto::ChatScope::Announcement) tell(notice::Announcement{chat->line});
        club_.add_chat(std::move(chat->line));
    } else if (std::holds_alternative<ev::Paired>(event.body)) {
        on_paired(event.room);
    } else if (const auto* nobody = std::get_if<ev::NobodyCame>(&event.body)) {
        if (club_.wish) club_.wish->offered_bot = shown_text(nobody->bot);
    } else if (auto* challenged = std::get_if<ev::Challenged>(&event.body)) {
        club_.add_challenge(std::move(*challenged));
    } else if (const auto* ended = std::get_if<ev::ChallengeEnded>(&event.body)) {
        on_challenge_ended(*ended);
    } else if (const auto* dismissed = std::get_if<ev::Dismissed>(&event.body)) {
        dismissal_ = dismissed->why;
        if (dismissed->why == proto::Dismissal::LoggedOut) identity_.token.reset();
        club_.wish.reset();
    } else if (std::holds_alternative<ev::Removed>(event.body) && room_ &&
               room_->snapshot().code == event.room) {
        leave_room();
        entry_refusal_ = proto::ErrorCode::NotAllowed;
    } else {
        return false;
    }
    return true;
}

void Session::on_challenge_ended(const proto::event::ChallengeEnded& ended) {
    std::erase_if(club_.challenges, [&](const auto& open) { return open.challenge == ended.challenge; });
    if (!club_.wish || !club_.wish->opponent || club_.wish->challenge != ended.challenge) return;
    if (ended.why == proto::OfferEnd::Accepted) return;
    tell(notice::ChallengeEnded{*std::exchange(club_.wish, std::nullopt)->opponent, ended.why});
}

}  // namespace gomoku::client
