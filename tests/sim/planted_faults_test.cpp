#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "proto/codec.hpp"
#include "tests/sim/history.hpp"
#include "tests/sim/promises/promise.hpp"
#include "tests/sim/world.hpp"

// Each test plants a fault around a sound server, and names the check that must be the first to object.
namespace gomoku::sim {
namespace {

using server::Batch;
using server::Effect;
using server::effect::Send;

void expect_caught(const PlantedFault& planted, const std::string& check, const std::string& complaint,
                   std::uint64_t first_seed = 1) {
    Tally tally;
    try {
        for (std::uint64_t seed = first_seed; seed <= 10; ++seed) run_world(seed, tally, planted);
        ADD_FAILURE() << "no check objected";
    } catch (const BrokenPromise& broken) {
        EXPECT_THAT(broken.what(), ::testing::StartsWith(check + ": "));
        EXPECT_THAT(broken.what(), ::testing::HasSubstr(complaint));
    }
}

/// As if the core had written each event so.
PlantedFault altering_events(std::function<void(server::RoomId, server::RoomEvent&)> alter) {
    return {.batch = [alter = std::move(alter)](Batch& batch) {
        for (server::Write& write : batch) {
            if (auto* stored = std::get_if<server::write::Event>(&write))
                alter(stored->room, stored->logged.event);
        }
    }};
}

/// As if the core had sent each line so.
PlantedFault altering_lines(std::function<void(std::string&)> alter) {
    return {.effects = [alter = std::move(alter)](std::vector<Effect>& effects) {
        for (Effect& effect : effects) {
            auto* send = std::get_if<Send>(&effect);
            if (send == nullptr) continue;
            std::string line = *send->line;
            alter(line);
            send->line = std::make_shared<const std::string>(std::move(line));
        }
    }};
}

bool is_of_type(const std::string& line, const std::string& type) {
    return line.starts_with(R"({"type":")" + type + '"');
}

void replace_once(std::string& line, std::string_view old_text, std::string_view new_text) {
    if (const std::size_t at = line.find(old_text); at != std::string::npos)
        line.replace(at, old_text.size(), new_text);
}

template <class Write>
void erase_writes(Batch& batch) {
    std::erase_if(batch, [](const server::Write& write) { return std::holds_alternative<Write>(write); });
}

TEST(StorageCheck, CatchesAnOkForWhatWasNeverWritten) {
    expect_caught({.batch = erase_writes<server::write::Ignore>}, "storage", "acknowledged, but not stored");
}

TEST(StorageCheck, CatchesARefusalOfWhatWasWritten) {
    const auto refuse = [](std::string& line) {
        if (line.find(R"("token":)") != std::string::npos)
            replace_once(line, R"("type":"ok")", R"("type":"error","code":"unavailable")");
    };
    expect_caught(altering_lines(refuse), "storage", "stored, but refused");
}

TEST(StorageCheck, CatchesAStoreThatDropsWrites) {
    const auto commit = [](server::Store& store, Batch batch) {
        erase_writes<server::write::LobbyLine>(batch);
        store.commit(batch);
    };
    expect_caught({.commit = commit}, "storage", "reads back other than it was committed");
}

TEST(StorageCheck, CatchesAStoreThatKeepsWhatItRefused) {
    const auto commit = [](server::Store& store, const Batch& batch) {
        try {
            store.commit(batch);
        } catch (const server::StoreFailure&) {
            store.commit({batch.back()});
            throw;
        }
    };
    expect_caught({.commit = commit}, "storage", "was refused, but is stored");
}

TEST(StorageCheck, CatchesADiskThatDoesNotSync) {
    // The database may come back old or torn, so either complaint will do.
    expect_caught({.disk_ignores_syncs = true}, "storage", "");
}

TEST(RatingCheck, CatchesAStoredRatingThatIsOffByAPoint) {
    const auto add_a_point = [](Batch& batch) {
        for (server::Write& write : batch) {
            if (auto* rating = std::get_if<server::write::Rating>(&write)) rating->rating.glicko.rating += 1;
        }
    };
    expect_caught({.batch = add_a_point}, "ratings", "replay");
}

TEST(RatingCheck, CatchesAGameRatedBeforeBothHaveActed) {
    std::set<server::RoomId> rated;
    const auto draw_it = [&](server::RoomId room, server::RoomEvent& event) {
        if (const auto* opened = std::get_if<server::Opened>(&event)) {
            rated.erase(room);
            if (opened->settings.rated) rated.insert(room);
        } else if (auto* ended = std::get_if<server::Ended>(&event);
                   ended != nullptr && rated.contains(room)) {
            if (ended->outcome == proto::Outcome::Void) ended->outcome = proto::Outcome::Draw;
        }
    };
    expect_caught(altering_events(draw_it), "ratings", "before both had acted");
}

TEST(ClockCheck, CatchesAServerThatCountsItsStalls) {
    expect_caught({.limits = [](server::Limits& limits) { limits.stall = std::chrono::hours(1); }}, "clocks",
                  "was charged");
}

TEST(ClockCheck, CatchesAClaimBeforeTheGraceIsOver) {
    expect_caught({.limits = [](server::Limits& limits) { limits.claim_after = {}; }}, "clocks",
                  "to come back");
}

TEST(SeatingCheck, CatchesAGameAgainstSomeoneWhoHasGone) {
    expect_caught({.hides_dropped_links = true}, "seating", "a timed game started");
}

TEST(SeatingCheck, CatchesALeftoverThatStartsASecondGame) {
    const auto pass_for_an_engine = [](proto::Request& request) {
        if (auto* hello = std::get_if<proto::request::Hello>(&request.body)) hello->engine = true;
    };
    expect_caught({.request = pass_for_an_engine}, "seating", "who was in one");
}

TEST(PrivacyCheck, CatchesThePlayersChatOnItsWayToASpectator) {
    // The players' latest line in each room is slipped into that room's snapshots, whoever gets them.
    std::map<std::string, proto::ChatLine> latest;
    const auto leak = [&](std::string& line) {
        if (!is_of_type(line, "chat") && !is_of_type(line, "room")) return;
        auto event = std::get<proto::Event>(proto::decode_server_message(line, {}));
        if (const auto* chat = std::get_if<proto::event::Chat>(&event.body)) {
            if (chat->line.scope == proto::ChatScope::Players) latest[event.room] = chat->line;
        } else if (latest.contains(event.room)) {
            std::get<proto::event::Room>(event.body).snapshot.chat = {latest.at(event.room)};
            line = proto::encode(event);
        }
    };
    expect_caught(altering_lines(leak), "privacy", "the players' line");
}

TEST(PrivacyCheck, CatchesAnothersLineInAPlayersData) {
    std::string latest;
    const auto leak = [&](std::string& line) {
        if (is_of_type(line, "chat")) {
            const auto event = std::get<proto::Event>(proto::decode_server_message(line, {}));
            latest = std::get<proto::event::Chat>(event.body).line.text;
        }
        replace_once(line, R"(\"log_ins\")", R"(\")" + latest + R"(\")");
    };
    constexpr std::uint64_t first_world_with_exports = 3;
    expect_caught(altering_lines(leak), "privacy", "is in the data of", first_world_with_exports);
}

TEST(PrivacyCheck, CatchesAnUnlistedRoomInTheLobby) {
    const auto unlist = [](server::RoomId /*room*/, server::RoomEvent& event) {
        if (auto* opened = std::get_if<server::Opened>(&event)) opened->settings.listed = false;
    };
    expect_caught(altering_events(unlist), "privacy", "listed to");
}

TEST(ClientCheck, CatchesAnEventThatNeverCame) {
    int moves = 0;
    const auto lose = [&](std::string& line) {
        if (is_of_type(line, "moved") && ++moves % 5 == 0) line.clear();
    };
    expect_caught(altering_lines(lose), "clients", "a session");
}

}  // namespace
}  // namespace gomoku::sim
