#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/export/data_export.hpp"
#include "server/core/housekeeping.hpp"
#include "server/core/lobby/matchmaker.hpp"
#include "server/core/moderation/cleanups.hpp"
#include "server/core/previews.hpp"
#include "server/core/request_desk.hpp"
#include "server/core/rooms/study/study_requests.hpp"

namespace gomoku::server {

class Tournaments;

struct Credentials {
    std::optional<std::string> fingerprint;  ///< Of a certificate that the server made itself.
    std::string host_key;
};

struct Census {
    std::size_t connections = 0;
    std::size_t players = 0;
    std::size_t rooms = 0;
    std::size_t games = 0;
    std::size_t seeks = 0;
    std::size_t tournaments = 0;
};

/// The server as a state machine. Lines, the time, the date and a random source go in; batches to store and
/// effects to carry out come out. It has no sockets, threads, clock or store.
class Hub {
public:
    Hub(const Limits& limits, const StartingState& stored, Instant now, Calendar calendar, Random random,
        const Credentials& credentials = {});
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;
    ~Hub();

    /// The new limits hold from now on, for those who are connected too. A lower one ends nothing that is
    /// running. `stall` and `held_rooms` stay as they were.
    void reconfigure(const Limits& limits, const Credentials& credentials);
    /// The invitation that clients should give in place of their own.
    void set_link(std::optional<std::string> link);
    /// What later welcomes call the server.
    void set_name(std::optional<std::string> name) { club_.name = std::move(name); }
    /// What is stored and still untold, then `stopping`, then a Close for every connection. From then on the
    /// hub has no batches and no effects.
    std::vector<Effect> farewell();

    /// Connections with one `address` share that address's limits. With `has_other_certificate`, the client
    /// sees a proxy's certificate, or none, so it is not told our fingerprint.
    void connected(ConnectionId connection, const std::string& address, Instant now,
                   bool has_other_certificate = false);
    /// The connection has TLS or is on loopback, so it may carry passwords.
    void secured(ConnectionId connection);
    void received(ConnectionId connection, std::string_view line, Instant now);
    void line_too_long(ConnectionId connection) { desk_.line_too_long(connection); }
    /// Closes the connection once its replies are out.
    void input_ended(ConnectionId connection) { desk_.input_ended(connection); }
    /// Every connection ends with this call, also one that the hub asked to close.
    void disconnected(ConnectionId connection, Instant instant);
    void search_finished(const SearchTicket& ticket, const Action& action, Instant now);
    void passwords_hashed(ConnectionId connection, PasswordVerdict verdict, Instant now);

    /// One effect::ShowPreview answers it. The asker need not be a connection that the hub knows.
    void ask_preview(ConnectionId asker, const PreviewSubject& subject, const std::string& address,
                     Instant now);

    /// The job of an effect::Read has been run.
    void read_finished(const ReadJob& job, Instant now);
    /// The job of an effect::Pair has been run.
    void pairing_finished(const PairingJob& job, Instant now);

    /// Not in the future while there is work that was put off to let other connections be heard. To come much
    /// later than this is to have stalled.
    Instant next_wake() const;
    void wake(Instant instant);

    /// Each batch must be answered by committed() or commit_failed() before another comes.
    std::optional<Batch> begin_commit(Instant now);
    void committed(Instant now);
    void commit_failed(Instant now);
    /// Gives the next batch something to store, though nothing has happened.
    void store_running_time() { journal_.write(write::RunningTimeReached{clock_.now()}); }
    /// A proxy may be dropping players, who are not to lose time by that.
    void note_interruption() { rooms_.note_interruption(); }

    /// What may be done now, because all that it depends on is stored.
    std::vector<Effect> take_effects(Instant instant);

    /// So much is waiting for the disk that reading more requests should pause.
    bool is_congested() const;
    bool store_is_failing() const { return journal_.is_failing(); }
    bool is_private() const { return people_.server_password_hash().has_value(); }
    Census census() const;
    /// Who has had a `move` accepted since the last call, once for each.
    std::vector<ConnectionId> take_movers() { return desk_.take_movers(); }

private:
    Response respond(Session& session, const proto::Request& request, Time now);
    template <class Request>
    Response dispatch(Session& session, const Request& request, Time now);

    Limits limits_;
    RunningClock clock_;
    Random random_;
    Journal journal_;
    Reads reads_;
    Sessions sessions_;
    Followers followers_;
    Followers seek_followers_;
    Arrivals arrivals_;
    Ratings ratings_;
    People people_;
    ClubProfile profile_;
    SpeechRules speech_;
    ReportQueue reports_;
    SlowInvitations slow_invitations_;
    PasswordGuard passwords_;
    LobbyFeed lobby_feed_;
    Lobby lobby_;
    LobbyChat lobby_chat_;
    Rooms rooms_;
    GameStarter starter_;
    AccountEraser eraser_;
    RoomRequests room_requests_;
    Club club_;
    StudyRequests study_requests_;
    Matchmaker matchmaker_;
    Housekeeping housekeeping_;
    Previews previews_;
    DataExport data_export_;
    Cleanups cleanups_;
    std::unique_ptr<Tournaments> tournaments_;
    RequestDesk desk_;
    Time next_sweep_;
    Date last_swept_on_;
    Time next_forgetting_;
    bool has_said_farewell_ = false;
};

}  // namespace gomoku::server
