#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/session/club_view.hpp"
#include "client/session/room_view.hpp"

namespace gomoku::client {

struct Identity {
    std::string name;  ///< As a guest. An account keeps its own.
    std::optional<std::string> token;
    bool engine = false;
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
struct ChallengeEnded {
    proto::PlayerInfo opponent;
    proto::OfferEnd why;
};
struct Announcement {
    proto::ChatLine line;
};
}  // namespace notice
using Notice =
    std::variant<notice::Refused, notice::OfferDeclined, notice::ChallengeEnded, notice::Announcement>;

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

    /// Each of these greets afresh if need be. A password is held only until the server has answered it, and
    /// a refused log-in leaves the player who they were.
    void log_in(std::string name, std::string password);
    void use_server_password(std::string password);
    void use_name(std::string name);
    /// Forgets both kinds of password, and any answer to them that is on its way.
    void cancel_log_in();
    bool login_cancelled() const { return login_cancelled_; }
    bool logging_in() const { return login_.has_value(); }
    std::optional<proto::ErrorCode> login_refusal() const { return login_refusal_; }
    /// The server has sent the player away. The caller should make no new link until the player asks.
    std::optional<proto::Dismissal> dismissal() const { return dismissal_; }

    using Ticket = std::int64_t;
    /// With Nothing the reply is kept for take_reply(); with Refusal only an error is told, as a notice.
    enum class Tell : std::uint8_t { Nothing, Refusal };
    /// Any request that has no function here. If its link dies and a repeat could do harm, the reply is
    /// `unavailable`, though it may have taken effect. welcome() follows what a success changes.
    Ticket ask(proto::RequestBody request, Tell tell = Tell::Nothing);
    std::optional<proto::ReplyBody> take_reply(Ticket ticket);
    /// False if it is too late. A request that is taken back gets no reply.
    bool take_back(Ticket ticket);

    /// A seek is renewed on each link; a challenge ends with its link.
    void seek(proto::Settings settings, Millis now);
    void challenge(proto::PlayerInfo opponent, proto::Settings settings, Millis now);
    void withdraw();
    void answer_challenge(std::string challenge, bool accept);
    /// The rooms where a seek or a challenge has seated the player, for the caller to join.
    std::vector<std::string> take_pairings();
    bool has_pairings() const { return !pairings_.empty(); }
    bool say_in_lobby(std::string_view text, bool announcement = false);
    void ignore(const proto::PlayerInfo& player, proto::IgnoreLevel level);
    proto::IgnoreLevel ignores(const std::string& player_id) const;
    const ClubView& club() const { return club_; }

    /// Holds the token to keep, once there is one.
    const Identity& identity() const { return identity_; }
    const std::optional<proto::reply::Welcome>& welcome() const { return welcome_; }
    bool greeted() const { return greeted_; }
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
    /// What the player has said, in the room or else the lobby, that the server has yet to take.
    std::vector<std::string> chat_on_its_way() const;
    std::vector<Notice> take_notices();

private:
    struct Pending {
        proto::RequestBody body;
        std::optional<proto::RequestId> id;  ///< Set while it awaits its answer on this link.
        Millis due{0};                       ///< When to send it or, once sent, when to give the link up.
        bool resent = false;
        Ticket ticket = 0;
        Tell tell = Tell::Nothing;
        proto::PlayerInfo about;  ///< Whom an `ignore` names.
    };
    struct Login {
        std::string name;
        std::string password;
    };
    /// Each lane has one request in flight, so that order survives retries and chat never holds up a move.
    enum Lane : std::uint8_t { Greeting, Entry, Lobby, Play, Talk, Club, LaneCount };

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

    void greet();
    void greet_again();
    void keep_reply(Ticket ticket, proto::ReplyBody reply);
    void club_link_down();
    void club_on_welcome(const proto::reply::Welcome& welcome);
    void on_club_reply(Pending request, proto::ReplyBody reply);
    /// False if the event is not the club's.
    bool on_club_event(proto::Event& event);
    void on_paired(const std::string& code);
    void on_challenge_ended(const proto::event::ChallengeEnded& ended);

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

    std::optional<Login> login_;
    std::optional<std::string> server_password_;
    std::optional<proto::ErrorCode> login_refusal_;
    bool login_cancelled_ = false;
    std::optional<proto::Dismissal> dismissal_;
    Ticket last_ticket_ = 0;
    std::map<Ticket, proto::ReplyBody> replies_;
    ClubView club_;
    bool accepting_ = false;  ///< A challenge, whose room has not been named yet.
    std::set<std::string> known_rooms_;
    std::vector<std::string> pairings_;
};

}  // namespace gomoku::client
