#pragma once

#include "client/session/listeners.hpp"
#include "client/session/requests/request_queue.hpp"

namespace gomoku::client {

/// A server's list of rooms and its chat, kept current while they are watched. Its text is fit to show.
class Lobby {
public:
    Lobby(Requests& requests, Listeners& listeners);

    /// It lasts across links.
    void watch(bool on);
    /// Empty until the server has listed them. A room keeps its place when it changes.
    const std::optional<std::vector<proto::RoomEntry>>& rooms() const { return rooms_; }
    /// The room where this player sits alone, waiting for an opponent.
    const proto::RoomEntry* room_where_waiting(const std::string& player_id) const;

    const std::vector<proto::ChatLine>& chat() const { return chat_; }
    /// These are false if the line is empty or too many are waiting.
    bool say(std::string_view text);
    bool announce(std::string_view text);
    std::vector<std::string> chat_on_its_way() const;

    void on_welcome(bool as_another_player);
    void on_link_down();
    /// False if the event is not the lobby's.
    bool on_event(proto::Event& event);
    void refresh_chat();

private:
    void subscribe();
    void ask_for_page(std::optional<std::string> after);
    void list(proto::RoomEntry entry);
    void add_chat(proto::ChatLine line);
    template <class Request>
    bool send_line(std::string_view text);

    Requests& requests_;
    Listeners& listeners_;
    RequestQueue subscription_;
    RequestQueue lines_;
    bool watching_ = false;
    bool greeted_ = false;
    std::optional<std::vector<proto::RoomEntry>> rooms_;
    std::vector<proto::ChatLine> chat_;
};

bool sits_in(const proto::Seats& seats, const std::string& player_id);

}  // namespace gomoku::client
