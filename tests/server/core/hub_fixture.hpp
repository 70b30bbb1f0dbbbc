#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "tests/support/stored_hub.hpp"

namespace gomoku::server {

using nlohmann::json;
using namespace std::chrono_literals;

/// Talks to the core in JSON. Each helper commits what it caused, unless it says otherwise.
class HubTest : public ::testing::Test, public testing::StoredHub {
protected:
    /// Tests jump ahead in time, which is no stall unless they set one.
    HubTest() : StoredHub(1, {.stall = std::chrono::years(100)}) {}

    ConnectionId connect(const std::string& address = "here") {
        hub->connected(++last_connection, address, now);
        hub->secured(last_connection);
        return last_connection;
    }

    ConnectionId guest(const std::string& address = "here") { return named("Guest", address); }

    ConnectionId named(const std::string& name, const std::string& address = "here") {
        const ConnectionId who = connect(address);
        const json welcome = ask(who, {{"type", "hello"}, {"name", name}});
        tokens[who] = welcome.at("token");
        ids[who] = welcome.at("player").at("id");
        return who;
    }

    ConnectionId member(const std::string& name) {
        const ConnectionId who = named(name);
        EXPECT_EQ(act(who, "register", {{"password", "long enough"}}), "ok");
        return who;
    }

    /// The same player on a new connection, in no room.
    ConnectionId come_back(ConnectionId old) {
        const ConnectionId who = connect();
        tokens[who] = ask(who, {{"type", "hello"}, {"token", tokens[old]}}).at("token");
        ids[who] = ids[old];
        return who;
    }

    /// The same player on a new connection, back in the room.
    ConnectionId again(ConnectionId old) {
        const ConnectionId who = come_back(old);
        act(who, "join_room");
        return who;
    }

    /// Seats `black`, and `white` unless the AI plays.
    void start(json settings = json::object()) {
        settings.emplace("colour", "black");
        black = guest();
        room = ask(black, {{"type", "create_room"}, {"settings", settings}}).at("room").at("code");
        if (settings.contains("bot")) return;
        white = guest();
        ASSERT_EQ(act(white, "join_room"), "ok");
    }

    void start_timed(int base_ms, int increment_ms = 0, const std::string& opening = "free") {
        start({{"clock", {{"base_ms", base_ms}, {"increment_ms", increment_ms}}}, {"opening", opening}});
    }

    /// Does not commit.
    void send(ConnectionId who, json request) {
        request.emplace("room", room);
        hub->received(who, request.dump(), now);
        collect();
    }

    json ask(ConnectionId who, const json& request) {
        send(who, request);
        settle();
        return replies[who].back();
    }

    /// Returns "ok" or the error's code.
    std::string act(ConnectionId who, const std::string& type, json fields = json::object()) {
        fields["type"] = type;
        return ask(who, fields).value("code", "ok");
    }

    std::string move(ConnectionId who, const std::string& at) { return act(who, "move", {{"at", at}}); }
    std::string offer(ConnectionId who, const std::string& what) {
        return act(who, "offer", {{"what", what}});
    }
    std::string answer(ConnectionId who, const std::string& what, bool accept) {
        return act(who, "answer", {{"what", what}, {"accept", accept}});
    }

    json snapshot(ConnectionId who) { return ask(who, {{"type", "join_room"}, {"watch", true}}).at("room"); }
    json game() { return snapshot(black)["game"]; }

    void pass_time(Millis time) {
        const Instant until = now + time;
        while (hub->next_wake() <= until) {
            now = std::max(now, hub->next_wake());
            hub->wake(now);
            settle();
        }
        now = until;
    }

    void leave(ConnectionId who) {
        hub->disconnected(who, now);
        settle();
    }

    void settle() {
        commit_everything();
        while (!password_jobs.empty()) {
            const auto [connection, job] = std::move(password_jobs.front());
            password_jobs.pop_front();
            hub->passwords_hashed(connection, quick_verdict(job), now);
            commit_everything();
        }
    }

    /// Stands in for Argon2, which the integration tests use.
    PasswordVerdict quick_verdict(const PasswordJob& job) {
        for (const PasswordJob::Check& check : job.checks) {
            if (check.hash.ends_with(":" + check.password) != check.should_match) return {check.if_wrong};
        }
        return {std::nullopt, std::to_string(++last_salt) + ":" + job.to_hash.value_or("")};
    }

    void commit_everything() {
        collect();
        while (const auto batch = hub->begin_commit(now)) {
            if (disk_is_full) {
                hub->commit_failed(now);
            } else {
                store->commit(*batch);
                ++commits;
                hub->committed(now);
            }
            collect();
        }
    }

    /// Does all that can be done without a commit.
    void collect() {
        for (carry_out_effects(); hub->next_wake() <= now; carry_out_effects()) hub->wake(now);
    }

    void finish_slow_reads() {
        reads_are_slow = false;
        for (const effect::Read& read : std::exchange(slow_reads, {})) hub->read_finished(*read.job, now);
        settle();
    }

    void carry_out_effects() { carry_out(hub->take_effects(now)); }

    void carry_out(std::vector<Effect> effects) {
        for (Effect& effect : effects) {
            if (const auto* sent = std::get_if<effect::Send>(&effect)) {
                bytes_sent[sent->to] += sent->line->size();
                std::istringstream lines(*sent->line);
                for (std::string line; std::getline(lines, line);) {
                    json message = json::parse(line);
                    (message.contains("re") ? replies : events)[sent->to].push_back(std::move(message));
                }
            } else if (const auto* read = std::get_if<effect::Read>(&effect);
                       read != nullptr && reads_are_slow) {
                read->job->run(*archive);
                slow_reads.push_back(*read);
            } else if (read != nullptr && read->job->key == unreadable) {
                read->job->failure = std::make_exception_ptr(StoreFailure("the disk is away"));
                hub->read_finished(*read->job, now);
            } else if (read != nullptr) {
                run_read(*read);
            } else if (const auto* pair = std::get_if<effect::Pair>(&effect);
                       pair != nullptr && pairing_is_slow) {
                slow_pairings.push_back(*pair);
            } else if (pair != nullptr) {
                run_pairing(*pair);
            } else if (auto* search = std::get_if<effect::Search>(&effect)) {
                searches.push_back(std::move(*search->job));
            } else if (const auto* stop = std::get_if<effect::StopSearch>(&effect)) {
                stopped.insert(stop->number);
            } else if (const auto* hash = std::get_if<effect::HashPasswords>(&effect)) {
                password_jobs.emplace_back(hash->connection, *hash->job);
            } else if (const auto* show = std::get_if<effect::ShowPreview>(&effect)) {
                previews[show->to].push_back(show->preview);
            } else if (const auto* close = std::get_if<effect::Close>(&effect)) {
                closed.insert(close->connection);
            }
        }
    }

    /// PostgreSQL clears its files in its own time, so there only the rows count.
    bool files_hold(const std::string& text) const {
        if (schema != nullptr) return schema->rows_hold(text);
        for (const auto& file : std::filesystem::directory_iterator(database().parent_path())) {
            // Closing the shared memory's file would release this process's locks on it.
            if (file.path().string().ends_with("-shm")) continue;
            std::ifstream in(file.path(), std::ios::binary);
            if (std::string(std::istreambuf_iterator<char>(in), {}).find(text) != std::string::npos)
                return true;
        }
        return false;
    }

    std::ptrdiff_t count(ConnectionId who, const std::string& type) {
        return std::ranges::count_if(events[who], [&](const json& event) { return event["type"] == type; });
    }

    /// The latest event of a type that the connection got, or null.
    json last(ConnectionId who, const std::string& type) {
        json found;
        for (const json& event : events[who]) {
            if (event["type"] == type) found = event;
        }
        return found;
    }

    ConnectionId last_connection = 0;
    ConnectionId black = 0;
    ConnectionId white = 0;
    std::string room;
    bool disk_is_full = false;
    bool reads_are_slow = false;
    std::string unreadable;  ///< A read's key.
    std::vector<effect::Read> slow_reads;
    bool pairing_is_slow = false;
    std::vector<effect::Pair> slow_pairings;
    int commits = 0;
    std::map<ConnectionId, std::size_t> bytes_sent;
    std::map<ConnectionId, std::string> ids;
    std::map<ConnectionId, std::string> tokens;
    std::map<ConnectionId, std::vector<json>> replies;
    std::map<ConnectionId, std::vector<json>> events;
    std::map<ConnectionId, std::vector<std::shared_ptr<const Preview>>> previews;
    std::vector<SearchJob> searches;
    std::deque<std::pair<ConnectionId, PasswordJob>> password_jobs;
    int last_salt = 0;
    std::set<std::uint64_t> stopped;
    std::set<ConnectionId> closed;
};

}  // namespace gomoku::server
