#include "client/session/rooms/rooms.hpp"

#include <algorithm>
#include <cctype>

namespace gomoku::client {

Room& Rooms::create(proto::Settings settings) {
    return enter("", proto::request::CreateRoom{std::move(settings), requests_.new_key()});
}

Room& Rooms::join(std::string code, bool watch) {
    const proto::request::JoinRoom request{code, watch};
    return enter(std::move(code), request);
}

Room& Rooms::follow(const std::string& code) {
    Room* known = find(code);
    return known != nullptr ? *known : enter(code, proto::request::PeekRoom{.room = code, .follow = true});
}

Room& Rooms::enter(std::string code, Room::Entry entry) {
    Room* room = find(code);
    if (room == nullptr)
        room = rooms_.emplace_back(std::make_shared<Room>(requests_, listeners_, account_)).get();
    room->enter(std::move(code), std::move(entry));
    if (greeted_) room->send_entry();
    return *room;
}

void Rooms::leave(Room& room, bool keeps_seat) {
    room.copy_turn_to(parting_turns_);
    room.leave(keeps_seat);
    room.forget_state();
    std::erase_if(rooms_, [&](const auto& each) { return each.get() == &room; });
}

Room* Rooms::find(const std::string& code) const {
    const auto upper = [](unsigned char letter) { return std::toupper(letter); };
    const auto found = std::ranges::find_if(
        rooms_, [&](const auto& room) { return std::ranges::equal(room->code(), code, {}, upper, upper); });
    return code.empty() || found == rooms_.end() ? nullptr : found->get();
}

std::vector<Room*> Rooms::all() const {
    std::vector<Room*> rooms;
    rooms.reserve(rooms_.size());
    for (const auto& room : rooms_) rooms.push_back(room.get());
    return rooms;
}

void Rooms::on_welcome(bool as_another_player) {
    greeted_ = true;
    if (as_another_player) parting_turns_.clear();
    parting_turns_.open();
    for (const auto& room : rooms_) {
        // The seat, and any move that was waiting, were the last player's.
        if (as_another_player && room->view()) room->close(proto::ErrorCode::NotSeated);
        room->on_welcome();
    }
}

void Rooms::on_link_down() {
    greeted_ = false;
    for (const auto& room : rooms_) room->on_link_down();
}

void Rooms::on_server_stopping() {
    for (const auto& room : rooms_) room->on_server_stopping();
}

void Rooms::on_event(const proto::Event& event) {
    if (Room* room = find(event.room)) room->on_event(event.body);
}

void Rooms::refresh() {
    for (const auto& room : rooms_) {
        if (room->online() && !room->is_followed()) room->send_entry();
    }
}

}  // namespace gomoku::client
