#include "tests/sim/world.hpp"

#include <gtest/gtest.h>

#include "server/core/rooms/room_view.hpp"
#include "tests/sim/results_audit.hpp"

namespace gomoku::sim {
namespace {

using proto::ActionKind;
using proto::OfferKind;

constexpr std::array offer_kinds{OfferKind::Takeback, OfferKind::Draw, OfferKind::Rematch};

/// What a client must know exactly: all but the times that are counting down.
std::string lasting_part(proto::Snapshot snapshot) {
    if (snapshot.game && snapshot.game->turn) snapshot.game->turn->clock = std::nullopt;
    if (snapshot.game && snapshot.game->turn) snapshot.game->turn->abort_in = std::nullopt;
    for (auto& seat : snapshot.seats) {
        if (seat) seat->claim_in.reset();
    }
    return proto::encode(proto::Event{snapshot.code, proto::event::Room{snapshot}});
}

/// A rated room seats nobody while its creator's link is down.
bool was_turned_away(const client::Room* room) {
    return room != nullptr && room->refusal() == proto::ErrorCode::NotAllowed;
}

}  // namespace

World::World(std::uint64_t seed) : random_(seed), server_(seed, {.chat_history = 1000}) {
    add_table({.rules = "tictactoe"});
    add_table({.rules = "renju", .size = 9, .opening = below(2) == 0 ? "swap2" : "taraguchi-10"});
    add_table({.size = 9, .clock = TimeControl{Millis{20'000}, Millis{500}}});
    add_table({.rules = "standard", .size = 9, .opening = "swap", .bot = "random"});
    add_table({.rules = "tictactoe", .clock = TimeControl{Millis{10'000}}, .rated = true});
}

client::Identity World::new_identity(bool with_account) {
    const std::string number = std::to_string(++unique_);
    client::Identity identity{"Player " + number};
    if (!with_account) return identity;
    identity.token = "token " + number;
    const server::StoredPlayer player{{number, identity.name, true}, "a hash"};
    server_.store->commit({server::write::NewPlayer{player}, server::write::PlayerChange{player},
                           server::write::Token{server::hash_token(*identity.token), number}});
    return identity;
}

void World::add_table(const proto::Settings& settings) {
    const auto add_player = [&](std::optional<std::size_t> host, bool watches) -> Player& {
        const auto keys = [this] { return std::to_string(++unique_); };
        Player& player = players_.emplace_back(new_identity(settings.rated), keys);
        player.host = host;
        player.watches = watches;
        return player;
    };
    const std::size_t host = players_.size();
    Player& creator = add_player(std::nullopt, false);
    creator.room = &creator.session.rooms().create(settings);
    if (!settings.bot) add_player(host, false);
    add_player(host, true);
}

void World::suffer(int steps) {
    for (int i = 0; i < steps && !::testing::Test::HasFailure(); ++i) step();
}

void World::step() {
    Player& player = players_[below(players_.size())];
    Link* link = open_links_.empty() ? nullptr : open_links_[below(open_links_.size())];
    const std::size_t roll = below(1000);
    if (roll < 200) {
        act(player);
    } else if (roll < 420) {
        if (link != nullptr) carry_to_server(*link);
    } else if (roll < 500) {
        advance_read();
    } else if (roll < 770) {
        for (std::size_t lines = 1 + below(3); lines > 0; --lines) carry_to_client(player);
    } else if (roll < 900) {
        advance_commit();
    } else if (roll < 930) {
        finish_a_search();
    } else if (roll < 985) {
        pass_time(Millis(below(300)));
    } else if (roll < 991) {
        ++troubles_.dropped_links;
        hang_up(player);
    } else if (roll < 995) {
        if (link != nullptr) server_drops(*link);
    } else if (roll < 998) {
        fail_commit();
    } else {
        crash();
    }
    collect();
}

void World::act(Player& player) {
    if (player.link == nullptr && below(2) == 0) connect(player);
    if (was_turned_away(player.room)) player.invited = false;
    if (player.host && !player.invited && players_[*player.host].view() != nullptr) {
        player.room = &player.session.rooms().join(players_[*player.host].room->code(), player.watches);
        player.invited = true;
    }
    if (player.view() == nullptr) return;
    client::Room& table = *player.room;
    const client::RoomView& room = *table.view();
    const std::size_t roll = below(100);
    if (roll < 3) table.say("line " + std::to_string(++unique_));
    if (!room.seat()) return;
    for (const OfferKind what : offer_kinds) {
        if (room.has_offered(1 - *room.seat(), what) && roll % 2 == 0) {
            table.answer(what, what == OfferKind::Rematch || below(2) == 0);
        }
    }
    if (room.result() != nullptr && roll < 30) table.offer(OfferKind::Rematch);
    if (roll > 95) table.offer(offer_kinds[below(2)]);
    if (roll == 95 && below(4) == 0) table.resign();
    if (roll == 94) table.claim();
    if (room.my_turn()) take_turn(table);
}

void World::take_turn(client::Room& table) {
    const client::RoomView& room = *table.view();
    const proto::Turn& turn = *room.turn();
    std::vector<Point> points = turn.zone.value_or(room.board().free_points());
    std::ranges::shuffle(points, random_);
    if (room.may(ActionKind::Propose) && below(2) == 0) {
        points.resize(*turn.count);
        table.propose(points, now());
    } else if (room.may(ActionKind::Choose)) {
        table.choose(turn.options[below(turn.options.size())], now());
    } else {
        table.play(room.may(ActionKind::Pass) && below(10) == 0 ? pass_move : Move(points.front()), now());
    }
}

void World::connect(Player& player) {
    player.link = &links_.emplace_back(Link{links_.size() + 1});
    open_links_.push_back(player.link);
    server_.hub->connected(player.link->id, std::to_string(player.link->id), server_.now);
    player.session.link_up(now());
}

/// What the client had sent may still arrive, even after what it sends on its next link.
void World::hang_up(Player& player) {
    if (player.link == nullptr) return;
    player.link->to_server.resize(below(player.link->to_server.size() + 1));
    std::exchange(player.link, nullptr)->client_holds = false;
    player.session.link_down();
}

void World::server_drops(Link& link) {
    if (!std::exchange(link.server_holds, false)) return;
    link.to_client.resize(below(link.to_client.size() + 1));
    std::erase(open_links_, &link);
    server_.hub->disconnected(link.id, server_.now);
}

bool World::carry_to_server(Link& link) {
    if (link.to_server.empty()) {
        if (link.client_holds) return false;
        server_drops(link);
        return true;
    }
    server_.hub->received(link.id, link.to_server.front(), server_.now);
    link.to_server.pop_front();
    return true;
}

bool World::carry_to_client(Player& player) {
    if (player.link == nullptr) return false;
    if (player.link->to_client.empty()) {
        if (player.link->server_holds) return false;
        hang_up(player);
        return true;
    }
    const std::string line = std::move(player.link->to_client.front());
    player.link->to_client.pop_front();
    const bool gave_up_before = player.session.wants_new_link();
    player.session.receive(line, now());
    EXPECT_EQ(player.session.wants_new_link(), gave_up_before) << "the client could not follow " << line;
    return true;
}

/// Taking a batch, storing it and hearing that it is stored are separate steps, so a crash can fall between.
bool World::advance_commit() {
    if (!batch_) {
        batch_ = server_.hub->begin_commit(server_.now);
        batch_is_stored_ = false;
        return batch_.has_value();
    }
    if (!std::exchange(batch_is_stored_, true)) {
        server_.store->commit(*batch_);
    } else {
        batch_.reset();
        server_.hub->committed(server_.now);
    }
    return true;
}

/// Reading the rows and handing them over are separate steps, so that anything can change between.
bool World::advance_read() {
    if (server_.hub->next_wake() <= server_.now) {
        server_.hub->wake(server_.now);
    } else if (reads_.empty()) {
        return false;
    } else if (server::ReadJob& job = *reads_.front().job; !job.rows.has_value()) {
        job.run(*server_.archive);
    } else {
        server_.hub->read_finished(job);
        reads_.pop_front();
    }
    return true;
}

void World::fail_commit() {
    if (!batch_ || batch_is_stored_) return;
    ++troubles_.failed_commits;
    batch_.reset();
    server_.hub->commit_failed(server_.now);
}

void World::crash() {
    if (!batch_) return;
    ++(batch_is_stored_ ? troubles_.crashes_after_commit : troubles_.crashes_before_commit);
    while (!open_links_.empty()) server_drops(*open_links_.back());
    batch_.reset();
    searches_.clear();
    reads_.clear();
    server_.restart();
    server_.now += Millis(below(100'000));
}

/// Searches that were called off answer too, as one does when it finishes in the same instant.
bool World::finish_a_search() {
    if (searches_.empty()) return false;
    const server::SearchJob& job = searches_.front();
    server_.hub->search_finished(job.ticket, engine::choose_action(job.game, job.request, {}), server_.now);
    searches_.pop_front();
    return true;
}

void World::pass_time(Millis time) {
    server_.now += time;
    server_.hub->wake(server_.now);
    for (Player& player : players_) {
        player.session.tick(now());
        if (player.session.wants_new_link()) hang_up(player);
    }
}

void World::collect() {
    for (Player& player : players_) {
        for (std::string& line : player.session.take_outgoing()) {
            ledger_.client_sent(player.link->id, line);
            player.link->to_server.push_back(std::move(line));
        }
    }
    for (server::Effect& effect : server_.hub->take_effects(server_.now)) {
        if (const auto* send = std::get_if<server::effect::Send>(&effect)) {
            ledger_.server_sent(send->to, *send->line);
            if (Link& link = links_[send->to - 1]; link.server_holds) link.to_client.push_back(*send->line);
        } else if (auto* search = std::get_if<server::effect::Search>(&effect)) {
            searches_.push_back(std::move(*search->job));
        } else if (const auto* read = std::get_if<server::effect::Read>(&effect)) {
            reads_.push_back(*read);
        } else if (const auto* close = std::get_if<server::effect::Close>(&effect)) {
            server_drops(links_[close->connection - 1]);
        } else if (const auto* log = std::get_if<server::effect::Log>(&effect)) {
            EXPECT_FALSE(log->is_fault) << log->text;
        }
    }
}

bool World::deliver_everything() {
    bool busy = advance_read() || advance_commit() || finish_a_search();
    for (Link* link : std::vector(open_links_)) busy = carry_to_server(*link) || busy;
    for (Player& player : players_) {
        if (player.link == nullptr) connect(player);
        busy = carry_to_client(player) || busy;
    }
    collect();
    return busy;
}

void World::expect_agreement(const Player& player) {
    ASSERT_TRUE(player.session.settled());
    if (player.host && (!player.invited || was_turned_away(player.room))) return;
    ASSERT_NE(player.view(), nullptr);
    const client::RoomView& view = *player.view();
    const std::string& code = view.snapshot().code;
    const server::StoredRoom stored = server_.archive->load_room(code).value();

    server::LiveRoom truth{server::Room(stored.id, code)};
    for (const server::LoggedEvent& logged : stored.events) truth.room.apply(logged);
    for (const int seat : {0, 1}) {
        if (!truth.room.is_person(seat) || !truth.room.seat(seat)->player->account) continue;
        truth.ratings[seat] = std::make_shared<server::PlayerRatings>(
            server_.archive->ratings_of(truth.room.seat(seat)->player->id));
    }
    truth.spectators = static_cast<int>(std::ranges::count_if(players_, [&](const Player& other) {
        return other.watches && other.view() != nullptr && other.room->code() == code;
    }));
    proto::Snapshot expected = snapshot_of(truth, server_.limits, {});
    expected.chat = chat_for(truth.room, {{player.session.account().player()}});
    EXPECT_EQ(lasting_part(view.snapshot()), lasting_part(expected));
    if (player.host) return;
    ledger_.audit(code, stored);
    rated_games_ += audit_results(stored, truth.room, *server_.archive);
    EXPECT_EQ(server_.archive->rooms_of(player.session.account().player().id, 2), std::vector{code});
}

void World::calm_down_and_audit() {
    // A few seconds pass, for the retries of both sides.
    for (int round = 0; round < 5; ++round) {
        pass_time(Millis{1000});
        collect();
        for (int quiet = 0; quiet < 2;) quiet = deliver_everything() ? 0 : quiet + 1;
    }
    for (const Player& player : players_) expect_agreement(player);
}

}  // namespace gomoku::sim
