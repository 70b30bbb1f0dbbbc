#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

using proto::reply::DataPiece;

class DataDownloadTest : public SessionTest {
protected:
    DataDownloadTest() {
        server.greet();
        start();
        const json first = server.sent("export_data");
        EXPECT_FALSE(first.contains("cursor"));
        server.reply(first, DataPiece{"{\n", "second"});
    }
    void start() {
        session.data_download().start([this](const auto& outcome) { outcomes.push_back(outcome); });
    }

    std::vector<Response<std::string>> outcomes;
};

TEST_F(DataDownloadTest, JoinsThePiecesAcrossLimitsAndLinks) {
    server.refuse(server.sent("export_data"), ErrorCode::RateLimited, 500ms);
    EXPECT_THAT(server.all_sent(), IsEmpty());
    session.tick(now += 500ms);
    EXPECT_EQ(server.sent("export_data")["cursor"], "second");
    session.link_down();
    server.greet();
    const json again = server.sent("export_data");
    EXPECT_EQ(again["cursor"], "second");
    EXPECT_THAT(outcomes, IsEmpty());
    server.reply(again, DataPiece{"}"});
    ASSERT_EQ(outcomes.size(), 1U);
    EXPECT_EQ(outcomes[0].reply, "{\n}");
}

TEST_F(DataDownloadTest, BeginsAgainAfterARestartOfTheServer) {
    server.refuse(server.sent("export_data"), ErrorCode::Stale);
    const json first = server.sent("export_data");
    EXPECT_FALSE(first.contains("cursor"));
    server.reply(first, DataPiece{"[]"});
    ASSERT_EQ(outcomes.size(), 1U);
    EXPECT_EQ(outcomes[0].reply, "[]");
}

TEST_F(DataDownloadTest, HandsOverNoPartOfADocument) {
    server.refuse(server.sent("export_data"), ErrorCode::Unavailable);
    ASSERT_EQ(outcomes.size(), 1U);
    EXPECT_EQ(outcomes[0].reply, std::nullopt);
    EXPECT_EQ(outcomes[0].error, ErrorCode::Unavailable);
}

TEST_F(DataDownloadTest, NeverJoinsTwoPlayersData) {
    server.sent("export_data");
    server.welcome.player.id = "p9";
    server.greet();
    EXPECT_THAT(server.all_sent(), IsEmpty());
    ASSERT_EQ(outcomes.size(), 1U);
    EXPECT_EQ(outcomes[0].reply, std::nullopt);
}

TEST_F(DataDownloadTest, ANewStartTakesNothingFromTheLast) {
    const json old = server.sent("export_data");
    start();
    server.reply(old, DataPiece{"}"});
    server.reply(server.sent("export_data"), DataPiece{"[]"});
    ASSERT_EQ(outcomes.size(), 1U);
    EXPECT_EQ(outcomes[0].reply, "[]");
}

}  // namespace
}  // namespace gomoku::client
