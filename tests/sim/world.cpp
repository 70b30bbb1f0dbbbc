#include "tests/sim/world.hpp"

#include "tests/sim/clients/raw_client.hpp"
#include "tests/sim/clients/session_client.hpp"
#include "tests/sim/machine.hpp"
#include "tests/sim/time_lapse.hpp"

namespace gomoku::sim {
namespace {

using namespace std::chrono_literals;

constexpr int steps_in_a_world = 10'000;
constexpr int steps_between_skips = 3'500;
constexpr std::size_t people_in_a_world = 7;

/// In the order of Fault. The crashes are rare because each undoes what the other faults have set up.
constexpr std::array<std::size_t, fault_names.size()> usual_weights{200, 300, 150, 150, 60, 10, 30,
                                                                    60,  60,  2,   1,   2,  1,  1};

/// Only these worlds have slow games, tournaments and the other newer requests. One more kind of request
/// would change every throw of the dice, and so the worlds whose seeds are kept.
bool has_a_club(std::uint64_t seed) {
    return seed % 3 == 0;
}

bool is_a_club_night(std::uint64_t seed) {
    return has_a_club(seed) && seed % 2 == 1;
}

/// The waits are short, so that they run out often. In some worlds, rooms expire within hours.
server::Limits limits_for(std::uint64_t seed, Dice& dice) {
    const int usual_days_kept = has_a_club(seed) ? 2 : 30;
    return {.ai_games = 100,
            .claim_after = 3s,
            .first_move = 4s,
            .seek_wait = 2s,
            .offline_after = 2s,
            .invitation_days = 2,
            .keep_days = !has_a_club(seed) && dice.one_in(16) ? 0 : usual_days_kept,
            .forget_days = 365};
}

class World {
public:
    World(std::uint64_t seed, Tally& tally, const PlantedFault& planted, std::ostream* trace);

    void suffer();
    /// Ends the faults, lets everything arrive, and checks that all agree.
    void calm_down_and_audit();

private:
    void add_people();
    void add_table(const proto::Settings& settings);
    client::Identity new_identity(bool with_account);

    void step();
    bool serve(Client& client, std::size_t most_lines);
    void hang_up(Client& client);
    void inject_fault();
    void drop_a_link();
    void deliver_everything();

    Dice dice_;
    Tally& tally_;
    TrueTime time_;
    server::Limits limits_;
    Observer observer_;
    Machine machine_;
    Surroundings around_;
    TimeLapse time_lapse_;
    std::vector<Person> people_;
    std::vector<std::unique_ptr<Client>> clients_;
    std::vector<SessionClient*> sessions_;
    /// Each world has a mix of its own, since some faults hide what others would show.
    std::vector<Fault> faults_;
    std::size_t steps_between_faults_;
};

World::World(std::uint64_t seed, Tally& tally, const PlantedFault& planted, std::ostream* trace)
    : dice_(seed),
      tally_(tally),
      limits_(limits_for(seed, dice_)),
      observer_(limits_, time_, tally, trace),
      machine_(limits_, planted, dice_, time_, observer_, tally),
      around_{dice_,
              time_,
              observer_.wire(),
              observer_.history(),
              tally,
              has_a_club(seed),
              is_a_club_night(seed)},
      time_lapse_(machine_, observer_, dice_, time_),
      steps_between_faults_(dice_.one_in(8) ? 40 : 3) {
    for (std::size_t kind = 0; kind < usual_weights.size(); ++kind) {
        const std::size_t times = dice_.one_in(4) ? dice_.below(4) : 1;
        faults_.insert(faults_.end(), times * usual_weights[kind] + 1, static_cast<Fault>(kind));
    }
    add_people();
    const std::array<proto::Settings, 6> tables{{
        {.rules = "tictactoe"},
        {.rules = "renju", .size = 9, .opening = "swap2"},
        {.rules = "renju", .size = 9, .opening = "taraguchi-10"},
        {.size = 9, .clock = TimeControl{20s, 500ms}},
        {.rules = "standard", .size = 9, .opening = "swap", .bot = "random"},
        {.rules = "tictactoe", .clock = TimeControl{10s}, .rated = true},
    }};
    const std::array<proto::Settings, 3> club_tables{{
        {.rules = "tictactoe", .days_per_move = 1},
        {.size = 9, .clock = TimeControl{2s, 0s, 3, 3s}},
        {.rules = "tictactoe", .clock = TimeControl{.base = 5s, .opponent_base = 20s}},
    }};
    add_table(around_.has_a_club && dice_.one_in(2) ? dice_.pick(club_tables) : dice_.pick(tables));
}

void World::add_people() {
    for (std::size_t i = 0; i < people_in_a_world; ++i) {
        people_.push_back({.address = around_.unique("address"),
                           .wants_account = i > 1,
                           .is_engine = i == 2 && dice_.one_in(2),
                           .knows_host_key = i == 3});
    }
    for (Person& person : people_) clients_.push_back(std::make_unique<RawClient>(around_, people_, person));
    for (int i = 0; i < 2; ++i)
        clients_.push_back(std::make_unique<RawClient>(around_, people_, dice_.pick(people_)));
}

client::Identity World::new_identity(bool with_account) {
    client::Identity identity{around_.unique("Player")};
    if (!with_account) return identity;
    identity.token = around_.unique("token");
    const server::StoredPlayer player{{around_.unique("id"), identity.name, true}, "a hash"};
    machine_.preset({server::write::NewPlayer{player}, server::write::PlayerChange{player},
                     server::write::Token{server::hash_token(*identity.token), player.info.id}});
    return identity;
}

void World::add_table(const proto::Settings& settings) {
    const auto add = [&](const auto&... role) -> const SessionClient& {
        auto client = std::make_unique<SessionClient>(around_, new_identity(settings.rated), role...);
        sessions_.push_back(client.get());
        clients_.push_back(std::move(client));
        return *sessions_.back();
    };
    const SessionClient& maker = add(settings);
    if (!settings.bot) add(maker, false);
    add(maker, true);
}

void World::suffer() {
    for (int i = 0; i < steps_in_a_world; ++i) {
        step();
        if (i == steps_in_a_world / 2 && limits_.keep_days == 0) machine_.run_for(80min);
        if (around_.has_a_club && i % steps_between_skips == steps_between_skips - 1)
            time_lapse_.skip_to_a_deadline();
    }
}

void World::step() {
    ++tally_.steps;
    // In a lull the server goes on alone, and clocks run out.
    machine_.run_for(dice_.between(0ms, dice_.one_in(1000) ? 6000ms : 20ms));
    if (dice_.one_in(steps_between_faults_)) inject_fault();

    Client& client = *dice_.pick(clients_);
    if (time_.now >= client.away_until) {
        serve(client, dice_.one_in(4) ? dice_.below(3) : 100);
        client.act();
        if (client.link && !dice_.one_in(4)) machine_.read_from(*client.link);
    }
    if (!machine_.links().empty()) machine_.read_from(*std::shared_ptr(dice_.pick(machine_.links())));
}

/// Connects the client, and brings it its lines or the news that its link has gone. False if it needed
/// nothing.
bool World::serve(Client& client, std::size_t most_lines) {
    if (!client.tick()) hang_up(client);
    if (!client.link) {
        client.link = machine_.accept(client.address());
        client.on_link_up();
        return true;
    }
    auto& lines = client.link->to_client;
    if (lines.empty() && client.link->server_holds) return false;
    if (lines.empty()) hang_up(client);
    for (std::size_t i = 0; i < most_lines && client.link && !lines.empty(); ++i) {
        client.receive(*lines.front());
        lines.pop_front();
    }
    return true;
}

/// What the client had sent may still arrive, even after what it sends on its next link.
void World::hang_up(Client& client) {
    if (!client.link) return;
    client.link->to_server.resize(dice_.below(client.link->to_server.size() + 1));
    std::exchange(client.link, nullptr)->client_holds = false;
    client.on_link_down();
}

void World::drop_a_link() {
    Client& client = *dice_.pick(clients_);
    if (!client.link || !client.link->server_holds) return;
    tally_.count(Fault::DroppedLink);
    if (dice_.one_in(2)) {
        hang_up(client);
    } else {
        machine_.drop(*client.link);
    }
    if (dice_.one_in(25)) client.away_until = time_.now + dice_.between(1s, 30s);
}

void World::inject_fault() {
    const Fault fault = dice_.pick(faults_);
    if (fault == Fault::DroppedLink) {
        drop_a_link();
    } else if (fault == Fault::Stall) {
        machine_.stall(longest_ordinary_delay + dice_.between(1ms, dice_.one_in(100) ? 30'000ms : 500ms));
    } else if (fault == Fault::DateForward || fault == Fault::DateBack) {
        const Millis jump = dice_.between(1s, dice_.one_in(4) ? 60 * 24h : 1h);
        time_.date_offset += fault == Fault::DateForward ? jump : -jump;
        tally_.count(fault);
    } else if (fault == Fault::SlowRead) {
        machine_.slow_next_read();
    } else if (fault == Fault::FailedRead) {
        machine_.fail_next_read();
    } else if (fault == Fault::LongDowntime) {
        tally_.count(fault);
        machine_.crash(dice_.between(31 * 24h, 400 * 24h));
    } else {
        machine_.plan(fault);
    }
}

void World::deliver_everything() {
    for (bool busy = true; busy;) {
        busy = machine_.finish_work();
        for (const auto& link : std::vector(machine_.links())) busy = machine_.read_from(*link) || busy;
        for (const auto& client : clients_) busy = serve(*client, 100) || busy;
    }
}

void World::calm_down_and_audit() {
    machine_.cancel_plans();
    // Time passes, for the retries of both sides.
    const auto all_are_settled = [&] { return std::ranges::all_of(sessions_, &SessionClient::is_settled); };
    for (int seconds = 0; seconds < 3 || !all_are_settled(); ++seconds) {
        if (seconds == 120) throw BrokenPromise("clients", "a session never settled");
        machine_.run_for(1s);
        deliver_everything();
    }
    for (SessionClient* session : sessions_) session->ask_for_snapshot();
    deliver_everything();
    for (SessionClient* session : sessions_) session->check_in_step();
    if (around_.has_a_club) time_lapse_.leave_the_server_alone();
    machine_.audit();
}

}  // namespace

void run_world(std::uint64_t seed, Tally& tally, const PlantedFault& planted, std::ostream* trace) {
    ++tally.worlds;
    try {
        World world(seed, tally, planted, trace);
        world.suffer();
        world.calm_down_and_audit();
    } catch (const server::StoreFailure& failure) {
        // The failures that were injected never get this far.
        throw BrokenPromise("storage", failure.what());
    }
}

}  // namespace gomoku::sim
