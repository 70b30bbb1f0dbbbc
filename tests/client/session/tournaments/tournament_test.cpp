#include <fmt/chrono.h>

#include "client/session/tournaments/entrant_query.hpp"
#include "client/session/tournaments/plan_setup.hpp"
#include "client/session/tournaments/tournament_actions.hpp"
#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

using EntryWay = EntrantActions::WayIn;
using proto::EntrantStatus;

proto::Standing standing_of(int player, int place) {
    return {.player = {"p" + std::to_string(player), "Player"}, .place = place};
}

proto::Tournament running_swiss() {
    return {.code = "CLUB42",
            .plan = {.name = "Club night", .format = proto::TournamentFormat::Swiss},
            .state = proto::TournamentState::Running,
            .organiser = {"p9", "Olga"},
            .entrants = 25,
            .joinable = true};
}

TEST(EntrantActions, ANewcomerJoinsWhileEntriesAreOpenAndAGuestOnlyIfItIsUnrated) {
    proto::Tournament swiss = running_swiss();
    EXPECT_EQ(entrant_actions(swiss, {}), EntrantActions{EntryWay::Join});
    swiss.plan.settings.rated = true;
    EXPECT_EQ(entrant_actions(swiss, {}), EntrantActions{EntryWay::Register});
    EXPECT_EQ(entrant_actions(swiss, {.account = true}), EntrantActions{EntryWay::Join});
    swiss.joinable = false;
    EXPECT_EQ(entrant_actions(swiss, {.account = true}), EntrantActions{});
}

TEST(EntrantActions, AnEntrantCanComeBackAfterEntriesCloseUnlessRemoved) {
    proto::Tournament swiss = running_swiss();
    swiss.joinable = false;
    const auto with = [&](EntrantStatus status) {
        swiss.me = proto::Standing{.status = status};
        return entrant_actions(swiss, {});
    };
    EXPECT_EQ(with(EntrantStatus::Active), (EntrantActions{EntryWay::None, true, true}));
    EXPECT_EQ(with(EntrantStatus::NoShow), (EntrantActions{EntryWay::Resume, false, true}));
    EXPECT_EQ(with(EntrantStatus::Withdrawn), EntrantActions{EntryWay::Resume});
    EXPECT_EQ(with(EntrantStatus::Removed), EntrantActions{});
    swiss.state = proto::TournamentState::Finished;
    EXPECT_EQ(with(EntrantStatus::Paused), EntrantActions{});
}

TEST(EntrantActions, TheOrganiserAndHostsOrganise) {
    EXPECT_TRUE(organises(running_swiss(), {.player = {"p9"}}));
    EXPECT_TRUE(organises(running_swiss(), {.player = {"p1"}, .host = true}));
    EXPECT_FALSE(organises(running_swiss(), {.player = {"p1", "Olga"}}));
}

TEST(OwnRow, IsAddedOnlyToAPageThatLacksIt) {
    proto::Tournament swiss = running_swiss();
    swiss.standings = {standing_of(2, 1)};
    EXPECT_EQ(own_row_elsewhere(swiss), nullptr);
    swiss.me = standing_of(1, 20);
    EXPECT_EQ(own_row_elsewhere(swiss), &*swiss.me);
    swiss.standings.push_back(*swiss.me);
    EXPECT_EQ(own_row_elsewhere(swiss), nullptr);
}

TEST(PlanSetup, KeepsOnlyWhatTheFormatUses) {
    proto::TournamentPlan picked{" Club\x07 night ", proto::TournamentFormat::Swiss, {}, 5, true, 30min, 15s};
    EXPECT_EQ(fit_plan(picked), (proto::TournamentPlan{"Club night", picked.format, {}, 5, false, {}, 15s}));
    picked.format = proto::TournamentFormat::RoundRobin;
    EXPECT_EQ(fit_plan(picked), (proto::TournamentPlan{"Club night", picked.format, {}, {}, true, {}, 15s}));
    picked.format = proto::TournamentFormat::Arena;
    EXPECT_EQ(fit_plan(picked),
              (proto::TournamentPlan{"Club night", picked.format, {}, {}, false, 30min, 15s}));
}

TEST(PlanSetup, AStartIsThatLocalTimeOnEveryDayOfAYear) {
    const Millis today = 1'800'000'000s;
    const auto local = [](Millis date) { return fmt::localtime(std::time_t{date.count() / 1000}); };
    for (int days = 0; days < 365; ++days) {
        const std::tm start = local(local_date(today, days, " 19:30").value());
        EXPECT_EQ(fmt::format("{:%T}", start), "19:30:00");
        EXPECT_EQ(start.tm_wday, (local(today).tm_wday + days) % 7);
    }
    EXPECT_EQ(local_date(today, 0, "9h05"), local_date(today, 0, "09:05"));
    for (const char* text : {"", "19", "24:00", "19:60", "19:3", "-1:30", ":30", "7:30 pm"})
        EXPECT_EQ(local_date(today, 0, text), std::nullopt) << text;
}

using EntrantQueryTest = SessionTest;

TEST_F(EntrantQueryTest, FindsARowAgainWhenAResultHasMovedIt) {
    server.greet();
    EntrantQuery entrant("CLUB42", standing_of(99, 12));
    const auto answer = [&](int offset, int place_of_the_row) {
        entrant.keep_fresh(session, now);
        const json request = server.sent("get_tournament");
        EXPECT_EQ(request.value("offset", 0), offset);
        proto::Tournament swiss = running_swiss();
        for (int place = offset + 1; place <= std::min(offset + 10, swiss.entrants); ++place)
            swiss.standings.push_back(standing_of(place == place_of_the_row ? 99 : place, place));
        server.reply(request, proto::reply::TournamentShown{swiss});
    };
    for (const int offset : {10, 0}) answer(offset, 3);
    entrant.keep_fresh(session, now);
    EXPECT_EQ(entrant.row().place, 3);

    // One who has gone is looked for once round, and no more.
    server.event(proto::event::TournamentChanged{"CLUB42"}, "");
    for (const int offset : {0, 20, 10}) answer(offset, 0);
    entrant.keep_fresh(session, now);
    EXPECT_THAT(server.all_sent(), IsEmpty());
}

TEST_F(EntrantQueryTest, NamesLoseTheirControlCharacters) {
    server.greet();
    EntrantQuery entrant("CLUB42", standing_of(1, 1));
    entrant.keep_fresh(session, now);
    proto::Tournament swiss = running_swiss();
    swiss.standings = {
        {.player = {"p1", "A\x1bna"},
         .games = {{.outcome = proto::RoundOutcome::Win, .opponent = proto::PlayerInfo{"p2", "W\ael"}}}}};
    server.reply(server.sent("get_tournament"), proto::reply::TournamentShown{swiss});
    entrant.keep_fresh(session, now);
    EXPECT_EQ(entrant.row().player.name, "Ana");
    EXPECT_EQ(entrant.row().games.at(0).opponent->name, "Wel");
}

}  // namespace
}  // namespace gomoku::client
