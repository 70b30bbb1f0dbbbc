#include "client/session/session.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"

namespace gomoku::client {
namespace {

constexpr Millis answer_patience{20'000};
constexpr Millis usual_retry{2000};
constexpr std::size_t lobby_page = 100;
constexpr std::size_t most_lobby_rooms = 500;
constexpr std::size_t most_notices = 16;

bool is_passing(proto::ErrorCode code) {
    return code == proto::ErrorCode::RateLimited || code == proto::ErrorCode::Unavailable;
}

}  // namespace

Session::Session(Identity identity, KeySource keys)
    : identity_(std::move(identity)), keys_(std::move(keys)) {}

void Session::link_up(Millis now) {
    link_down();
    now_ = now;
    linked_ = true;
    dismissal_.reset();
    greet();
}

void Session::link_down() {
    linked_ = greeted_ = subscribed_ = wants_new_link_ = false;
    outgoing_.clear();
    for (const Lane lane : {Greeting, Entry, Lobby}) lanes_[lane].clear();
    club_link_down();
    for (const Lane lane : {Play, Talk}) {
        for (Pending& request : lanes_[lane]) {
            request.resent = request.resent || request.id.has_value();
            request.id.reset();
            request.due = Millis{0};
        }
    }
}

void Session::tick(Millis now) {
    now_ = now;
    for (const auto& lane : lanes_) {
        if (!lane.empty() && lane.front().id && now >= lane.front().due) wants_new_link_ = true;
    }
    send_due();
}

std::vector<std::string> Session::take_outgoing() {
    return std::exchange(outgoing_, {});
}

std::vector<Notice> Session::take_notices() {
    return std::exchange(notices_, {});
}

bool Session::settled() const {
    return online() && std::ranges::all_of(lanes_, [](const auto& lane) { return lane.empty(); });
}

void Session::enqueue(Lane lane, proto::RequestBody body) {
    lanes_[lane].push_back({std::move(body)});
    send_due();
}

void Session::send_unanswered(proto::RequestBody body) {
    if (!greeted_) return;
    outgoing_.push_back(proto::encode(proto::Request{proto::RequestId::of(++last_id_), std::move(body)}));
}

bool Session::lane_is_open(int lane) const {
    if (lane == Greeting) return linked_;
    return greeted_ && (lane == Entry || lane == Lobby || lane == Club || subscribed_);
}

void Session::send_due() {
    for (int lane = 0; lane < LaneCount; ++lane) {
        if (lanes_[lane].empty() || !lane_is_open(lane)) continue;
        Pending& next = lanes_[lane].front();
        if (next.id || now_ < next.due) continue;
        next.id = proto::RequestId::of(++last_id_);
        next.due = now_ + answer_patience;
        outgoing_.push_back(proto::encode(proto::Request{*next.id, next.body}));
    }
}

void Session::ask_for_lobby() {
    if (!greeted_) return;
    enqueue(Lobby, proto::request::WatchLobby{wants_lobby_});
    if (wants_lobby_) enqueue(Lobby, proto::request::ListRooms{.limit = static_cast<int>(lobby_page)});
}

void Session::receive(std::string_view line, Millis now) {
    if (!linked_ || wants_new_link_) return;
    now_ = now;
    auto message = proto::decode_server_message(line);
    if (auto* reply = std::get_if<proto::Reply>(&message)) on_reply(*reply);
    if (auto* event = std::get_if<proto::Event>(&message)) on_event(*event);
    // It may have been a move, so nothing that is known can be relied on.
    if (std::holds_alternative<proto::Garbled>(message)) wants_new_link_ = true;
    send_due();
}

void Session::on_reply(proto::Reply& reply) {
    const auto found = std::ranges::find_if(
        lanes_, [&](const auto& lane) { return !lane.empty() && lane.front().id == reply.re; });
    if (found == lanes_.end()) return;
    const auto lane = static_cast<Lane>(found - lanes_.begin());
    Pending request = std::move(found->front());
    found->pop_front();

    clean(reply.body);
    if (lane == Club) {
        on_club_reply(std::move(request), std::move(reply.body));
    } else if (const auto* error = std::get_if<proto::reply::Error>(&reply.body)) {
        on_error(lane, std::move(request), *error);
    } else if (std::holds_alternative<proto::request::Hello>(request.body)) {
        auto* welcome = std::get_if<proto::reply::Welcome>(&reply.body);
        if (welcome != nullptr) on_welcome(std::move(*welcome));
        wants_new_link_ = welcome == nullptr;
    } else if (lane == Entry) {
        auto* joined = std::get_if<proto::reply::Joined>(&reply.body);
        wants_new_link_ = joined == nullptr;
        if (joined != nullptr) on_joined(std::move(*joined));
    } else if (auto* history = std::get_if<proto::reply::LobbyHistory>(&reply.body)) {
        club_.chat.clear();
        for (proto::ChatLine& line : history->chat) club_.add_chat(std::move(line));
    } else if (auto* page = std::get_if<proto::reply::RoomList>(&reply.body); page && wants_lobby_) {
        const auto* asked = std::get_if<proto::request::ListRooms>(&request.body);
        if (asked != nullptr) on_room_list(std::move(*page), !asked->after);
    }
}

void Session::on_error(Lane lane, Pending request, const proto::reply::Error& error) {
    using proto::ErrorCode;
    auto* hello = std::get_if<proto::request::Hello>(&request.body);
    if (hello != nullptr && error.code == ErrorCode::PrivateServer) server_password_.reset();
    if (hello != nullptr && hello->password && error.code != ErrorCode::PrivateServer) {
        login_.reset();
        login_refusal_ = error.code;
        return greet();
    }
    // A move that could not be stored is the player's to make again, when they choose.
    if (is_passing(error.code) && (lane != Play || error.code == ErrorCode::RateLimited)) {
        if (hello != nullptr || lane == Entry) delay_ = error.code;
        if (lane == Talk) tell(notice::Refused{error.code, request.body});
        request.id.reset();
        request.due = now_ + std::clamp(error.retry.value_or(usual_retry), Millis{50}, Millis{60'000});
        lanes_[lane].push_front(std::move(request));
    } else if (hello != nullptr && hello->token && error.code == ErrorCode::BadToken) {
        identity_.token.reset();
        greet();
    } else if (hello != nullptr) {
        hello_refusal_ = error.code;
    } else if (lane == Entry) {
        // A game action must not be resent into some later room.
        leave_room();
        entry_refusal_ = error.code;
    } else if (!request.resent || lane == Talk || error.code == ErrorCode::Unavailable) {
        // A resent action that is refused was, as a rule, taken the first time.
        tell(notice::Refused{error.code, std::move(request.body)});
    }
}

void Session::on_welcome(proto::reply::Welcome welcome) {
    greeted_ = true;
    delay_.reset();
    if (!welcome.token.empty()) identity_.token = welcome.token;
    for (auto* ids : {&welcome.rules, &welcome.openings, &welcome.bots}) {
        ids->resize(std::min<std::size_t>(ids->size(), 64));
        for (std::string& id : *ids) id = shown_text(id);
    }
    server_password_.reset();
    const bool logged_in = std::exchange(login_, std::nullopt).has_value();
    if (welcome_ && welcome_->player.id != welcome.player.id) {
        // What was waiting to be done was another player's.
        lanes_[Club].clear();
        if (logged_in && room_) leave_room();
    }
    // The server takes requests in order, so the seat that follows carries the new name.
    if (!welcome.player.account && welcome.player.name != identity_.name) {
        lanes_[Club].push_front({.body = proto::request::Rename{identity_.name}, .tell = Tell::Refusal});
        send_due();
    }
    club_on_welcome(welcome);
    welcome_ = std::move(welcome);
    if (entry_) enqueue(Entry, *entry_);
    if (wants_lobby_) ask_for_lobby();
}

void Session::on_joined(proto::reply::Joined joined) {
    auto view = RoomView::from(std::move(joined.room), joined.seat, now_);
    if (!view) {
        wants_new_link_ = true;
        return;
    }
    if (room_) view->remember_departed(*room_);
    room_ = std::move(view);
    entry_ = proto::request::JoinRoom{room_->snapshot().code, !joined.seat};
    known_rooms_.insert(room_->snapshot().code);
    subscribed_ = true;
    delay_.reset();
}

void Session::on_room_list(proto::reply::RoomList page, bool first) {
    if (first || !lobby_) lobby_.emplace();
    const std::size_t known = lobby_->size();
    for (auto& entry : page.rooms) list(std::move(entry));
    if (page.next && lobby_->size() > known && lobby_->size() < most_lobby_rooms) {
        enqueue(Lobby, proto::request::ListRooms{page.next, static_cast<int>(lobby_page)});
    }
}

void Session::on_event(proto::Event& event) {
    if (on_club_event(event)) return;
    if (auto* listed = std::get_if<proto::event::Listed>(&event.body)) {
        if (lobby_) list(std::move(listed->entry));
    } else if (std::holds_alternative<proto::event::Unlisted>(event.body)) {
        if (lobby_) std::erase_if(*lobby_, [&](const auto& entry) { return entry.code == event.room; });
    } else if (subscribed_ && event.room == room_->snapshot().code) {
        const auto history = static_cast<std::size_t>(std::max(0, welcome_->limits.chat_history));
        if (!room_->apply(event.body, now_, history)) wants_new_link_ = true;
        const auto* ended = std::get_if<proto::event::OfferEnded>(&event.body);
        if (ended != nullptr && ended->seat == room_->seat() && ended->why == proto::OfferEnd::Declined) {
            tell(notice::OfferDeclined{ended->what});
        }
    }
}

void Session::list(proto::RoomEntry entry) {
    entry.code = shown_text(entry.code);
    clean(entry.settings);
    clean(entry.seats);
    // Rooms keep their places, so that no row moves from under the pointer when another changes.
    const auto known = std::ranges::find(*lobby_, entry.code, &proto::RoomEntry::code);
    if (known != lobby_->end()) {
        *known = std::move(entry);
    } else if (lobby_->size() < most_lobby_rooms) {
        lobby_->push_back(std::move(entry));
    }
}

void Session::tell(Notice notice) {
    if (notices_.size() < most_notices) notices_.push_back(std::move(notice));
}

}  // namespace gomoku::client
