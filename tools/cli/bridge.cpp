#include "tools/cli/bridge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <list>
#include <stdexcept>
#include <thread>
#include <utility>

#include "client/storage/link.hpp"
#include "tools/cli/bridge_seat.hpp"

namespace gomoku::cli {
namespace {

volatile std::sig_atomic_t stop_asked = 0;

/// Takes it out of the environment, which the engine inherits.
std::optional<std::string> take_secret(const char* variable) {
    const char* set = std::getenv(variable);
    std::optional<std::string> secret;
    if (set != nullptr && *set != '\0') secret = set;
    unsetenv(variable);
    return secret;
}

void check_engine(const Bridging& job) {
    gomocup::PipedEngine engine(job.engine);
    engine.send("START 15\n");
    if (!engine.answer(Millis{job.grace_ms}))
        throw std::runtime_error("the engine does not answer START: " + job.engine);
}

[[noreturn]] void refused(proto::ErrorCode code) {
    using enum proto::ErrorCode;
    std::string cause(wire_name(code));
    if (code == NameTaken) cause = "an account has that name, and GOMOKU_PASSWORD is not its password";
    if (code == PrivateServer) cause = "it is private, and GOMOKU_SERVER_PASSWORD is not its password";
    if (code == BadRequest || code == TooLong) cause = "the name or the password is too short or too long";
    throw std::runtime_error("the server refuses the engine: " + cause);
}

/// Waits in the lobby, and gives each game a seat.
class Bridge {
public:
    Bridge(const Bridging& job, const client::Link& link, std::optional<std::string> password,
           std::optional<std::string> server_password)
        : job_(job),
          first_room_(link.code),
          password_(std::move(password)),
          lobby_({link.host, link.port, link.fingerprint}, {job.name, std::nullopt, true}) {
        if (server_password) lobby_.session.use_server_password(*server_password);
        if (password_) lobby_.session.log_in(job.name, *password_);
    }

    void step(Millis now) {
        client::Session& session = lobby_.session;
        lobby_.exchange(now);
        if (const auto code = session.hello_refusal()) refused(*code);
        if (!ready_ && session.settled()) get_ready();
        if (!ready_) return;
        for (const std::string& code : session.take_pairings()) seats_.emplace_back(job_, lobby_, code);
        for (BridgeSeat& seat : seats_) seat.step(now);
        seats_.remove_if([](const BridgeSeat& seat) { return seat.is_done(); });
        session.take_notices();
        // One at a time, so that each is counted before the next is answered.
        if (session.settled() && !session.club().challenges.empty() && now >= next_answer_) {
            answer(session.club().challenges.front());
            next_answer_ = now + Millis{200};
        }
    }

private:
    void get_ready() {
        client::Session& session = lobby_.session;
        if (registering_) {
            const auto reply = session.take_reply(*std::exchange(registering_, std::nullopt));
            if (const auto* error = reply ? std::get_if<proto::reply::Error>(&*reply) : nullptr)
                refused(error->code);
        }
        if (password_ && !session.welcome()->player.account) {
            registering_ = session.ask(proto::request::Register{*password_});
            return;
        }
        ready_ = true;
        std::vector<std::string> rooms = session.welcome()->rooms;
        rooms.resize(std::min<std::size_t>(rooms.size(), job_.games));
        if (!first_room_.empty() && std::ranges::count(rooms, first_room_) == 0) rooms.push_back(first_room_);
        for (const std::string& code : rooms) seats_.emplace_back(job_, lobby_, code);
        report(fmt::format("{} is taking challenges", session.welcome()->player.name));
    }

    void answer(const proto::event::Challenged& challenge) {
        auto objection = why_not_bridged(job_, challenge.settings);
        if (std::ranges::count_if(seats_, &BridgeSeat::is_busy) >= job_.games)
            objection = "every seat is taken";
        const auto against_them = [&](const BridgeSeat& seat) { return seat.is_playing(challenge.from.id); };
        if (std::ranges::any_of(seats_, against_them)) objection = "they have a game with it already";
        report(fmt::format("{} challenges: {}", challenge.from.name,
                           objection ? "declined, as " + *objection : "accepted"));
        if (!objection && std::ssize(seats_) >= job_.games)
            std::ranges::find_if_not(seats_, &BridgeSeat::is_busy)->leave();
        lobby_.session.answer_challenge(challenge.challenge, !objection);
    }

    const Bridging& job_;
    std::string first_room_;
    std::optional<std::string> password_;
    BridgeLink lobby_;
    std::optional<client::Session::Ticket> registering_;
    bool ready_ = false;
    Millis next_answer_{0};
    std::list<BridgeSeat> seats_;
};

}  // namespace

int bridge(const Bridging& job) {
    const auto link = client::parse_link(job.link);
    if (!link) throw std::runtime_error(job.link + " is neither a gomoku:// link nor an address");
    auto password = take_secret("GOMOKU_PASSWORD");
    auto server_password = take_secret("GOMOKU_SERVER_PASSWORD");
    check_engine(job);
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { stop_asked = 1; });
    Bridge running(job, *link, std::move(password), std::move(server_password));
    while (stop_asked == 0) {
        running.step(std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch()));
        std::this_thread::sleep_for(Millis{10});
    }
    return 0;
}

}  // namespace gomoku::cli
