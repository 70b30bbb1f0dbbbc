#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>

#include "server/store/event_format.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/support/stored_hub.hpp"

namespace gomoku::server {
namespace {

class Storing : public ::testing::Test, public testing::StoredHub {
protected:
    static Batch room_with(const std::vector<LoggedEvent>& events) {
        Batch batch{write::NewRoom{1, "CODE", "ana"}, write::Activity{1}};
        for (const LoggedEvent& logged : events) batch.emplace_back(write::Event{1, logged});
        return batch;
    }
};

TEST_F(Storing, EveryKindOfEventReadsBackTheSame) {
    using namespace proto;
    const Settings settings{.rules = "renju",
                            .size = 19,
                            .opening = "swap2",
                            .colour = ColourChoice::White,
                            .bot = "master",
                            .clock = TimeControl{Millis{1000}, Millis{5}},
                            .setup = gomoku::Setup{{{1, 2}}, {{3, 4}}, Colour::White},
                            .moves = {Point{18, 18}, pass_move},
                            .listed = false};
    const PlayerInfo player{"id", "\"Ana\" '; --", true, true};
    std::vector<LoggedEvent> events;
    for (const RoomEvent& event : std::vector<RoomEvent>{
             Opened{settings}, Seated{0, {player}}, Seated{1, {.bot = "master"}}, Unseated{1},
             Started{"game", 1}, Started{"next", 0, Origin::Challenge},
             Acted{Place{{7, 7}}, Millis{9}, Millis{3}}, Acted{Pass{}}, Acted{TakeColour{Colour::White}},
             Acted{AddTwo{}}, Acted{Declare{8}}, Acted{Propose{{{0, 0}, {1, 1}}}}, Acted{Keep{{1, 1}}},
             TookBack{2}, Ended{Outcome::Win, 1, Reason::Time, Millis{7}, std::array{-3, 4}},
             Ended{Outcome::Void, {}, Reason::Aborted}, OfferMade{{1, OfferKind::Draw}},
             OfferClosed{{0, OfferKind::Rematch}, OfferEnd::Declined},
             Said{ChatScope::Spectators, player, "天元 \\ 👍🏽", std::string("a\0b", 3)}}) {
        events.push_back({std::ssize(events) + 1, date(), event});
    }
    store->commit(room_with(events));
    EXPECT_TRUE(archive->load_room("CODE")->events == events);
}

TEST_F(Storing, ABatchIsStoredWholeOrNotAtAll) {
    const LoggedEvent event{1, date(), Unseated{0}};
    EXPECT_THROW(store->commit(room_with({event, event})), StoreFailure);
    EXPECT_FALSE(archive->code_is_taken("CODE"));
    store->commit(room_with({event}));
    EXPECT_TRUE(archive->code_is_taken("CODE"));
}

TEST_F(Storing, DamagedAndNewerEventsAreFailuresNotCrashes) {
    for (const char* body : {"", "[]", R"({"is":"unseated","seat":2})", R"({"is":"placed","at":"?","ms":0})",
                             R"({"is":"danced"})"}) {
        EXPECT_THROW(parse_event(event_version, body), StoreFailure) << body;
    }
    EXPECT_THROW(parse_event(event_version + 1, format_event(Unseated{0})), StoreFailure);
    EXPECT_THROW(Room(1, "CODE").apply({1, date(), Acted{Place{}}}), StoreFailure);
}

TEST(Sqlite, AMigrationRunsOnceAndAFailedOneChangesNothing) {
    const testing::ScratchFolder folder;
    open_sqlite_store(folder / "gomoku.db");
    SQLite::Database file((folder / "gomoku.db").string(), SQLite::OPEN_READWRITE);
    std::vector<const char*> steps(migrations().begin(), migrations().end());
    steps.push_back("CREATE TABLE added (x)");
    steps.push_back("no such statement");
    EXPECT_THROW(migrate(file, steps), SQLite::Exception);
    EXPECT_FALSE(file.tableExists("added"));
    steps.pop_back();
    migrate(file, steps);
    migrate(file, steps);
    EXPECT_TRUE(file.tableExists("added"));
    EXPECT_EQ(file.execAndGet("PRAGMA user_version").getUInt(), steps.size());
}

}  // namespace
}  // namespace gomoku::server
