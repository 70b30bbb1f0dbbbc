#include "tests/sim/ledger.hpp"

#include <gtest/gtest.h>

#include "server/core/rooms/room.hpp"

namespace gomoku::sim {

void Ledger::client_sent(server::ConnectionId connection, const std::string& line) {
    const auto request = std::get<proto::Request>(proto::decode_request(line));
    requests_[{connection, request.id}] = request.body;
    if (const auto* move = std::get_if<proto::request::PlayMove>(&request.body)) {
        if (!books_[move->ref.room].asked.emplace(move->ref.rev.value() + 1, move->at).second)
            ++resent_moves_;
    }
}

void Ledger::promise(const std::string& room, proto::Rev rev, const Move& at) {
    EXPECT_EQ(to_text(books_[room].promised.try_emplace(rev, at).first->second), to_text(at))
        << "rev " << rev << " was told as two different moves";
}

void Ledger::server_sent(server::ConnectionId connection, const std::string& line) {
    const proto::ServerMessage message = proto::decode_server_message(line, [&](const proto::RequestId& id) {
        const auto request = requests_.find({connection, id});
        return request == requests_.end() ? nullptr : &request->second;
    });
    if (const auto* event = std::get_if<proto::Event>(&message)) {
        if (const auto* moved = std::get_if<proto::event::Moved>(&event->body)) {
            promise(event->room, moved->rev, moved->at);
        } else if (const auto* chat = std::get_if<proto::event::Chat>(&event->body)) {
            books_[event->room].promised_chat.insert(chat->line.text);
        }
        return;
    }
    const auto& reply = std::get<proto::Reply>(message);
    const auto request = requests_.extract({connection, reply.re});
    ASSERT_TRUE(request) << "a second reply, or one to nothing: " << line;
    if (!std::holds_alternative<proto::reply::Ok>(reply.body)) return;
    if (const auto* move = std::get_if<proto::request::PlayMove>(&request.mapped())) {
        promise(move->ref.room, *move->ref.rev + 1, move->at);
    } else if (const auto* chat = std::get_if<proto::request::Chat>(&request.mapped())) {
        books_[chat->room].promised_chat.insert(chat->text);
    }
}

void Ledger::audit(const std::string& code, const server::StoredRoom& stored) const {
    const RoomBook book = books_.contains(code) ? books_.at(code) : RoomBook{};
    server::Room room(stored.id, code);
    std::map<proto::Rev, Move> moves;
    std::set<std::string> chat;
    for (const server::LoggedEvent& logged : stored.events) {
        const bool by_ai = room.is_playing() && room.is_bot(room.match()->seat_to_act());
        room.apply(logged);
        if (const auto* acted = std::get_if<server::Acted>(&logged.event)) {
            const Move at = moves[room.rev()] = stone_of(acted->action);
            if (by_ai || !std::holds_alternative<Place>(acted->action)) continue;
            EXPECT_TRUE(book.asked.contains({room.rev(), at})) << "nobody asked for rev " << room.rev();
        } else if (const auto* said = std::get_if<server::Said>(&logged.event)) {
            EXPECT_TRUE(chat.insert(said->text).second) << "said twice: " << said->text;
        }
    }
    for (const auto& [rev, at] : book.promised) {
        EXPECT_TRUE(moves.contains(rev) && moves.at(rev) == at)
            << "lost " << to_text(at) << " at rev " << rev;
    }
    EXPECT_EQ(chat, book.promised_chat);
}

int Ledger::promised_moves() const {
    std::size_t count = 0;
    for (const auto& [code, book] : books_) count += book.promised.size();
    return static_cast<int>(count);
}

}  // namespace gomoku::sim
