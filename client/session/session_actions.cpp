// What the player asks of a Session. session.cpp holds the conversation with the server.
#include <algorithm>

#include "client/session/session.hpp"
#include "proto/text.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_waiting = 32;

bool takes_the_turn(const proto::RequestBody& body) {
    return std::holds_alternative<proto::request::PlayMove>(body) ||
           std::holds_alternative<proto::request::Choose>(body) ||
           std::holds_alternative<proto::request::ProposeMoves>(body);
}

}  // namespace

void Session::create_room(proto::Settings settings) {
    enter(proto::request::CreateRoom{std::move(settings), keys_()});
}

void Session::join_room(std::string code, bool watch) {
    enter(proto::request::JoinRoom{std::move(code), watch});
}

void Session::enter(proto::RequestBody request) {
    leave_room();
    entry_ = std::move(request);
    if (greeted_) enqueue(Entry, *entry_);
}

void Session::leave_room() {
    if (room_) {
        send_unanswered(proto::request::LeaveRoom{room_->snapshot().code});
    } else if (!lanes_[Entry].empty() && lanes_[Entry].front().id) {
        // The room being entered may have no code yet, and only a new link sheds it.
        wants_new_link_ = true;
    }
    for (const Lane lane : {Entry, Play, Talk}) lanes_[lane].clear();
    entry_.reset();
    room_.reset();
    entry_refusal_.reset();
    delay_.reset();
    subscribed_ = false;
}

void Session::watch_lobby(bool on) {
    if (wants_lobby_ == on) return;
    wants_lobby_ = on;
    lobby_.reset();
    ask_for_lobby();
}

std::optional<proto::request::GameRef> Session::game_ref(bool with_rev) const {
    if (!room_ || !room_->snapshot().game || lanes_[Play].size() >= most_waiting) return std::nullopt;
    const proto::GameState& game = *room_->snapshot().game;
    proto::request::GameRef ref{.room = room_->snapshot().code, .game = game.id};
    if (with_rev) ref.rev = game.rev;
    return ref;
}

std::optional<proto::request::GameRef> Session::turn_ref(Millis now) const {
    auto ref = acting() ? std::nullopt : game_ref(true);
    if (ref) ref->think = std::max(Millis{0}, now - room_->turn_arrived());
    return ref;
}

bool Session::acting() const {
    return std::ranges::any_of(lanes_[Play], takes_the_turn, &Pending::body);
}

std::optional<Point> Session::stone_on_its_way() const {
    for (const Pending& request : lanes_[Play]) {
        if (const auto* move = std::get_if<proto::request::PlayMove>(&request.body)) return move->at;
    }
    return std::nullopt;
}

std::vector<std::string> Session::chat_on_its_way() const {
    std::vector<std::string> lines;
    for (const Pending& request : lanes_[room_ ? Talk : Club]) {
        if (const auto* said = std::get_if<proto::request::Chat>(&request.body)) lines.push_back(said->text);
        if (const auto* said = std::get_if<proto::request::LobbyChat>(&request.body))
            lines.push_back(said->text);
    }
    return lines;
}

void Session::play(Move at, Millis now) {
    now_ = now;
    if (auto ref = turn_ref(now)) enqueue(Play, proto::request::PlayMove{std::move(*ref), at});
}

void Session::choose(std::string option, Millis now) {
    now_ = now;
    if (auto ref = turn_ref(now)) enqueue(Play, proto::request::Choose{std::move(*ref), std::move(option)});
}

void Session::propose(std::vector<Point> points, Millis now) {
    now_ = now;
    if (auto ref = turn_ref(now)) {
        enqueue(Play, proto::request::ProposeMoves{std::move(*ref), std::move(points)});
    }
}

void Session::resign() {
    if (auto ref = game_ref(false)) enqueue(Play, proto::request::Resign{std::move(*ref)});
}

void Session::claim() {
    if (auto ref = game_ref(false)) enqueue(Play, proto::request::Claim{std::move(*ref)});
}

void Session::offer(proto::OfferKind what) {
    if (auto ref = game_ref(true)) enqueue(Play, proto::request::Offer{std::move(*ref), what});
}

void Session::answer(proto::OfferKind what, bool accept) {
    if (auto ref = game_ref(true)) enqueue(Play, proto::request::Answer{std::move(*ref), what, accept});
}

bool Session::say(std::string_view text) {
    std::string line = proto::clean_text(text);
    if (!room_ || line.empty() || lanes_[Talk].size() >= most_waiting) return false;
    enqueue(Talk, proto::request::Chat{room_->snapshot().code, std::move(line), keys_()});
    return true;
}

}  // namespace gomoku::client
