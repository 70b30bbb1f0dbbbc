#include "client/session/tournaments/tournament_export.hpp"
#include "tests/client/session/tournaments/tournament_client.hpp"

namespace gomoku::client {
namespace {

using TournamentExportTest = TournamentClientTest;
using ::testing::HasSubstr;

TEST_F(TournamentExportTest, JoinsThePiecesAcrossALimitAndALostLink) {
    TournamentExport sheet("CLUB42", TournamentExport::Kind::Results);
    sheet.advance(client, server.now);
    server.reply(server.sent("export_results"), proto::reply::ResultsSheet{"Name\r\n", "a"});
    sheet.advance(client, server.now);
    server.refuse(server.sent("export_results"), ErrorCode::RateLimited);
    server.now = sheet.advance(client, server.now).value();
    sheet.advance(client, server.now);
    server.sent("export_results");
    server.greet();
    const json again = server.sent("export_results");
    EXPECT_EQ(again["after"], "a");
    EXPECT_FALSE(sheet.is_whole());

    server.reply(again, proto::reply::ResultsSheet{"Ana\r\n"});
    sheet.advance(client, server.now);
    sheet.advance(client, server.now);
    EXPECT_TRUE(sheet.is_whole());
    EXPECT_EQ(sheet.text(), "Name\r\nAna\r\n");
    EXPECT_THAT(server.all_sent(), IsEmpty());
}

TEST_F(TournamentExportTest, StopsAtARefusal) {
    TournamentExport sheet("CLUB42", TournamentExport::Kind::Games);
    sheet.advance(client, server.now);
    server.refuse(server.sent("export_games"), ErrorCode::NoSuchTournament);
    sheet.advance(client, server.now);
    EXPECT_EQ(sheet.failure(), ErrorCode::NoSuchTournament);
    EXPECT_FALSE(sheet.is_whole());
}

TEST_F(TournamentExportTest, WritesEachGameWithItsRoundAndAForfeitBeforeAnyColours) {
    const proto::Snapshot room = game_after({Point{7, 7}}, 2);
    proto::PastGame played{"g1",       1'800'000'000s, room.settings, room.seats, room.game->moves,
                           anas_win(), round_two};
    played.settings.clock = TimeControl{300s, 3s};
    proto::PastGame forfeit = played;
    forfeit.moves.clear();
    forfeit.result = {proto::Outcome::Win, 1, std::nullopt, proto::Reason::Forfeit};
    for (auto& seat : forfeit.seats) seat->colour.reset();
    proto::PastGame ruled = played;
    ruled.result.reason = proto::Reason::Organiser;

    TournamentExport games("CLUB42", TournamentExport::Kind::Games);
    games.advance(client, server.now);
    server.reply(server.sent("export_games"), proto::reply::GameList{{played, forfeit, ruled}});
    games.advance(client, server.now);
    EXPECT_THAT(games.text(), HasSubstr("PB[Ana]PW[Wei]RE[B+R]EV[Club night]RO[2]DT[2027-01-1"));
    EXPECT_THAT(games.text(), HasSubstr("TM[300]OT[3 fischer]\n;B[hh])\n(;GM[4]"));
    EXPECT_THAT(games.text(), HasSubstr("PB[Ana]PW[Wei]RE[W+F]EV[Club night]"));
    EXPECT_THAT(games.text(), HasSubstr("RE[B+F]"));
}

}  // namespace
}  // namespace gomoku::client
