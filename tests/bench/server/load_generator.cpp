// Plays many games at once against a server on loopback, each player from an address of their own.
// It prints "ready" when all are seated and its figures when all are played, and waits for a line on stdin
// after each, so that measure.py can read the server's CPU time and memory at those points.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <iostream>
#include <nlohmann/json.hpp>

#include "proto/codec.hpp"
#include "tests/bench/server/link.hpp"

namespace {

namespace asio = boost::asio;
namespace proto = gomoku::proto;
using gomoku::bench::Link;
using Stopwatch = std::chrono::steady_clock;

struct Plan {
    std::uint16_t port = proto::default_port;
    int games = 500;
    int moves = 60;
    int interval_ms = 0;
    bool pings = false;
    bool plain = false;
    bool websocket = false;
};

/// Fills the board row by row in an order that makes no five.
gomoku::Point quiet_move(int number) {
    const int row = number / 14;
    return {(number % 14) ^ (row / 2 % 2), row};
}

class Run;

class Table {
public:
    Table(Run& run, int index);
    void play();
    void keep_pinging();

private:
    Link connect(int seat);
    void send(int seat, proto::RequestBody body);
    void on_line(int seat, std::string_view line);
    void on_moved();
    void move();

    Run& run_;
    int index_;
    std::array<Link, 2> links_;
    std::array<std::deque<proto::RequestBody>, 2> unanswered_;
    asio::steady_timer timer_;
    asio::steady_timer ping_timer_;
    std::string room_;
    proto::Rev rev_ = 0;
    int played_ = 0;
    int requests_ = 0;
    int pings_ = 0;
    Stopwatch::time_point sent_at_;
};

class Run {
public:
    explicit Run(const Plan& chosen) : plan(chosen) {
        if (!tls) throw std::runtime_error("OpenSSL could not be set up");
        SSL_CTX_set_read_ahead(tls.get(), 1);
        SSL_CTX_set_mode(tls.get(), SSL_MODE_RELEASE_BUFFERS);
    }

    void seat_all() {
        constexpr int seated_at_once = 100;
        while (std::ssize(tables) < plan.games) {
            for (; busy < seated_at_once && std::ssize(tables) < plan.games; ++busy) {
                tables.emplace_back(*this, static_cast<int>(tables.size()));
            }
            wait_for_tables();
        }
    }

    nlohmann::json play_all() {
        began = Stopwatch::now();
        busy = plan.games;
        for (Table& table : tables) {
            table.play();
            if (plan.pings) table.keep_pinging();
        }
        wait_for_tables();
        const std::chrono::duration<double> took = Stopwatch::now() - began;
        std::ranges::sort(latencies_ms);
        const auto percentile = [&](std::size_t share) {
            return latencies_ms[(latencies_ms.size() - 1) * share / 100];
        };
        return {{"moves", latencies_ms.size()},
                {"seconds", took.count()},
                {"p50_ms", percentile(50)},
                {"p99_ms", percentile(99)},
                {"max_ms", percentile(100)}};
    }

    Plan plan;
    std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> tls{SSL_CTX_new(TLS_client_method()), SSL_CTX_free};
    asio::io_context io{1};
    std::deque<Table> tables;
    int busy = 0;
    Stopwatch::time_point began;
    std::vector<double> latencies_ms;

private:
    void wait_for_tables() {
        while (busy > 0) {
            if (io.run_one_for(std::chrono::seconds(30)) == 0)
                throw std::runtime_error("the server went silent");
        }
    }
};

Table::Table(Run& run, int index)
    : run_(run), index_(index), links_{connect(0), connect(1)}, timer_(run.io), ping_timer_(run.io) {
    for (const int seat : {0, 1})
        send(seat, proto::request::Hello{.name = "Player " + std::to_string(2 * index + seat)});
    send(0, proto::request::CreateRoom{{.colour = proto::ColourChoice::Black}, "first"});
}

Link Table::connect(int seat) {
    return {run_.io,
            2 * index_ + seat,
            run_.plan.port,
            run_.plan.plain ? nullptr : run_.tls.get(),
            run_.plan.websocket,
            [this, seat](std::string_view line) { on_line(seat, line); }};
}

void Table::send(int seat, proto::RequestBody body) {
    links_[seat].send(proto::encode(proto::Request{proto::RequestId::of(++requests_), body}));
    unanswered_[seat].push_back(std::move(body));
}

void Table::on_line(int seat, std::string_view line) {
    if (line.find(R"("re":"ping")") != std::string_view::npos) return;
    // Other replies come in the order of the requests.
    std::deque<proto::RequestBody>& unanswered = unanswered_[seat];
    const proto::ServerMessage message = proto::decode_server_message(
        line,
        [&](const proto::RequestId& /*id*/) { return unanswered.empty() ? nullptr : &unanswered.front(); });
    if (const auto* event = std::get_if<proto::Event>(&message)) {
        const auto* moved = std::get_if<proto::event::Moved>(&event->body);
        // A move counts when the opponent, who moves next, has it.
        if (moved == nullptr || moved->turn.value().seat != seat) return;
        rev_ = moved->rev;
        return on_moved();
    }
    const auto* reply = std::get_if<proto::Reply>(&message);
    if (reply == nullptr || std::holds_alternative<proto::reply::Error>(reply->body) || unanswered.empty()) {
        throw std::runtime_error("the server said " + std::string(line));
    }
    unanswered.pop_front();
    if (const auto* joined = std::get_if<proto::reply::Joined>(&reply->body)) {
        room_ = joined->room.code;
        if (seat == 0) return send(1, proto::request::JoinRoom{room_});
        rev_ = joined->room.game.value().rev;
        --run_.busy;
    }
}

void Table::on_moved() {
    run_.latencies_ms.push_back(
        std::chrono::duration<double, std::milli>(Stopwatch::now() - sent_at_).count());
    if (++played_ < run_.plan.moves) return play();
    --run_.busy;
}

void Table::play() {
    if (run_.plan.interval_ms == 0) return move();
    // The schedule is fixed and spread evenly, so a slow server does not lighten its own load.
    const std::chrono::microseconds interval = std::chrono::milliseconds(run_.plan.interval_ms);
    timer_.expires_at(run_.began + interval * played_ + interval * index_ / run_.plan.games);
    timer_.async_wait([this](const boost::system::error_code& /*error*/) { move(); });
}

void Table::keep_pinging() {
    constexpr std::chrono::microseconds half_a_heartbeat = std::chrono::milliseconds(1250);
    ping_timer_.expires_at(run_.began + half_a_heartbeat * pings_ +
                           half_a_heartbeat * index_ / run_.plan.games);
    ping_timer_.async_wait([this](const boost::system::error_code& /*error*/) {
        links_[pings_++ % 2].send(proto::encode(proto::Request{{R"("ping")"}, proto::request::Ping{}}));
        if (played_ < run_.plan.moves) keep_pinging();
    });
}

void Table::move() {
    sent_at_ = Stopwatch::now();
    send(played_ % 2, proto::request::PlayMove{{room_, rev_}, quiet_move(played_)});
}

void report_and_wait(const std::string& text) {
    std::cout << text << '\n' << std::flush;
    std::string go_on;
    std::getline(std::cin, go_on);
}

int generate_load(int argc, char** argv) {
    Plan plan;
    CLI::App app("Plays many games at once against a server on 127.0.0.1, over TLS.");
    app.add_option("--port", plan.port);
    app.add_option("--games", plan.games)->check(CLI::Range(1, 100'000));
    app.add_option("--moves", plan.moves)->check(CLI::Range(1, 210));
    app.add_option("--interval-ms", plan.interval_ms, "Between a game's moves; 0 is flat out")
        ->check(CLI::Range(0, 10'000));
    app.add_flag("--pings", plan.pings, "Ping every 2.5 s, as windows and pages do");
    app.add_flag("--plain", plan.plain, "Use no TLS");
    app.add_flag("--websocket", plan.websocket, "Connect as the page does");
    CLI11_PARSE(app, argc, argv);
    Run run(plan);
    run.seat_all();
    report_and_wait("ready");
    report_and_wait(run.play_all().dump());
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return generate_load(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "gomoku-load: " << error.what() << '\n';
        return 1;
    }
}
