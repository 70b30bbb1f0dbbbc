#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/model/room_view.hpp"

namespace gomoku::client {

struct Identity {
    std::string name;
    std::optional<std::string> token;
};

/// Something to tell the player once.
namespace notice {
struct Refused {
    proto::ErrorCode code;
    proto::RequestBody request;
};
struct OfferDeclined {
    proto::OfferKind what;
};
}  // namespace notice
using Notice = std::variant<notice::Refused, notice::OfferDeclined>;

/// One player's conversation with one server, across any number of links: it greets, enters one room at a
/// time, resumes, and resends so that nothing takes effect twice. A pure state machine: the caller brings
/// lines and the time, and carries away lines.
class Session {
public:
    /// Each call must give a key that this player has never used.
    using KeySource = std::function<std::string()>;

    Session(Identity identity, KeySource keys);

    void link_up(Millis now);
    void link_down();
    /// For the next link_up(), where the token depends on which server answered.
    void use_token(std::optional<std::string> token) { identity_.token = std::move(token); }
    void receive(std::string_view line, Millis now);
    /// Retries what the server put off, and notices requests that get no answer.
    void tick(Millis now);
    /// Lines to send, each with its newline.
    std::vector<std::string> take_outgoing();
    /// The server made no sense or stopped answering: the caller should drop the link and make another.
    bool wants_new_link() const { return wants_new_link_; }

    /// These work with the link down too. Entering a room leaves the last one.
    void create_room(proto::Settings settings);
    void join_room(std::string code, bool watch = false);
    void leave_room();
    void watch_lobby(bool on);

    /// Each names the state that the player sees. One is ignored outside a game, and a turn's action is
    /// ignored while the last one awaits its answer.
    void play(Move at, Millis now);
    void choose(std::string option, Millis now);
    void propose(std::vector<Point> points, Millis now);
    void resign();
    void claim();
    void offer(proto::OfferKind what);
    void answer(proto::OfferKind what, bool accept);
    /// False if the line is empty or too many are waiting.
    bool say(std::string_view text);

    /// Holds the token to keep, once there is one.
    const Identity& identity() const { return identity_; }
    const std::optional<proto::reply::Welcome>& welcome() const { return welcome_; }
    /// Greeted on the present link, and up to date with the room if there is one.
    bool online() const { return greeted_ && (!entry_ || subscribed_); }
    /// Online, with nothing left to send or to be answered.
    bool settled() const;
    /// Why the server will not have this player, or why the room could not be entered.
    std::optional<proto::ErrorCode> hello_refusal() const { return hello_refusal_; }
    std::optional<proto::ErrorCode> entry_refusal() const { return entry_refusal_; }
    /// Why the greeting or the entry is being put off.
    std::optional<proto::ErrorCode> delay() const { return delay_; }

    const std::optional<RoomView>& room() const { return room_; }
    /// Empty until the server has listed them.
    const std::optional<std::vector<proto::RoomEntry>>& lobby() const { return lobby_; }
    /// A turn's action is on its way, and the stone that it places if any.
    bool acting() const;
    std::optional<Point> stone_on_its_way() const;
    std::vector<Notice> take_notices();

private:
    struct Pending {
        proto::RequestBody body;
        std::optional<proto::RequestId> id;  ///< Set while it awaits its answer on this link.
        Millis due{0};                       ///< When to send it or, once sent, when to give the link up.
        bool resent = false;
    };
    /// Each lane has one request in flight, so that order survives retries and chat never holds up a move.
    enum Lane : std::uint8_t { Greeting, Entry, Lobby, Play, Talk, LaneCount };

    void enqueue(Lane lane, proto::RequestBody body);
    void send_unanswered(proto::RequestBody body);
    void send_due();
    bool lane_is_open(int lane) const;
    void enter(proto::RequestBody request);
    void ask_for_lobby();
    std::optional<proto::request::GameRef> turn_ref(Millis now) const;
    std::optional<proto::request::GameRef> game_ref(bool with_rev) const;

    void on_reply(proto::Reply& reply);
    void on_error(Lane lane, Pending request, const proto::reply::Error& error);
    void on_welcome(proto::reply::Welcome welcome);
    void on_joined(proto::reply::Joined joined);
    void on_room_list(proto::reply::RoomList page, bool first);
    void on_event(proto::Event& event);
    void list(proto::RoomEntry entry);
    void tell(Notice notice);

    Identity identity_;
    KeySource keys_;
    Millis now_{0};
    std::int64_t last_id_ = 0;
    bool linked_ = false;
    bool greeted_ = false;
    bool subscribed_ = false;
    bool wants_lobby_ = false;
    bool wants_new_link_ = false;
    std::array<std::deque<Pending>, LaneCount> lanes_;
    std::optional<proto::RequestBody> entry_;  ///< What enters the wanted room, on this link or the next.
    std::vector<std::string> outgoing_;

    std::optional<proto::reply::Welcome> welcome_;
    std::optional<proto::ErrorCode> hello_refusal_;
    std::optional<proto::ErrorCode> entry_refusal_;
    std::optional<proto::ErrorCode> delay_;
    std::optional<RoomView> room_;
    std::optional<std::vector<proto::RoomEntry>> lobby_;
    std::vector<Notice> notices_;
};

}  // namespace gomoku::client
