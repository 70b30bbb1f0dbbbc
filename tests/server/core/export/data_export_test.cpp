#include "tests/server/core/hub_fixture.hpp"

namespace gomoku::server {
namespace {

class Exporting : public HubTest {
protected:
    void SetUp() override {
        limits.trusted = true;
        restart();
        black = member("Ana");
        white = member("Wei");
    }

    void open_a_game(json settings = json::object()) {
        settings.emplace("colour", "black");
        room = ask(black, {{"type", "create_room"}, {"settings", settings}})["room"]["code"];
        act(white, "join_room");
    }

    /// They are rated and a month apart, so that each adds to the rating history too.
    void play_games(int games) {
        for (int i = 0; i < games; ++i) {
            date_offset += std::chrono::days(30);
            open_a_game({{"rated", true}, {"rules", i % 2 == 0 ? "standard" : "caro"}});
            send(black, {{"type", "move"}, {"at", "h8"}});
            send(white, {{"type", "move"}, {"at", "i9"}});
            act(white, "resign");
        }
    }

    /// More than a piece holds, in the current room.
    void talk_at_length() {
        std::string text;
        for (int i = 0; i < 490; ++i) text += i % 2 == 0 ? "👍" : "\"";
        for (int i = 0; i < 100; ++i) send(black, {{"type", "chat"}, {"text", std::to_string(i) + text}});
        settle();
    }

    json piece(ConnectionId who, const json& cursor = nullptr) {
        return ask(who, {{"type", "export_data"}, {"cursor", cursor}});
    }

    json download(ConnectionId who, const std::function<void()>& between_pieces = [] {}) {
        std::string text;
        pieces = 0;
        for (json cursor; pieces == 0 || !cursor.is_null();) {
            const json reply = piece(who, cursor);
            if (reply.value("code", "") == "rate_limited") {
                pass_time(Millis(reply["retry_ms"].get<int>()));
                continue;
            }
            EXPECT_LE(reply.at("text").get<std::string>().size(), 64U * 1024);
            text += reply["text"];
            cursor = reply.value("cursor", json());
            ++pieces;
            between_pieces();
        }
        return json::parse(text);
    }

    static std::vector<json> all(const json& list, const std::string& key) {
        std::vector<json> values;
        for (const json& entry : list) {
            if (entry.contains(key)) values.push_back(entry[key]);
        }
        return values;
    }

    static std::size_t distinct(const std::vector<json>& values) {
        return std::set(values.begin(), values.end()).size();
    }

    int pieces = 0;
};

TEST_F(Exporting, ARoomsHistoryHasWhatThePlayerDidAndNothingThatOthersSaid) {
    date_offset = std::chrono::sys_days(std::chrono::year(2031) / 2 / 3).time_since_epoch() - 1h + 4h;
    open_a_game({{"opening", "swap"}, {"clock", {{"base_ms", 60'000}}}});
    const std::string id = game()["id"];
    pass_time(2s);
    for (const char* at : {"h8", "i9", "j10"}) move(black, at);
    act(white, "choose", {{"option", "black"}});
    act(white, "chat", {{"text", "Wei's line"}});
    act(black, "chat", {{"text", "mine"}});
    offer(black, "draw");
    answer(white, "draw", false);

    const json data = download(black);
    EXPECT_EQ(data["exported"], "2031-02-03T04:00:02Z");
    const json& kept = data["rooms"].at(0);
    EXPECT_EQ(kept["unfinished_game"]["moves"], "h8 i9 j10");
    EXPECT_EQ(kept["unfinished_game"]["your_clock_ms"], 58'000);
    EXPECT_EQ(kept["unfinished_game"]["colour"], "white");
    const std::string at = "2031-02-03T04:00:00Z";
    const std::string later = data["exported"];
    const json history{
        {{"at", at}, {"sat_down_as", {{"id", ids[black]}, {"name", "Ana"}, {"account", true}}}},
        {{"at", at}, {"began_game", id}, {"through", "room"}},
        {{"at", later},
         {"played",
          {"h8 at 04:00:02 after 2000 ms", "i9 at 04:00:02 after 0 ms", "j10 at 04:00:02 after 0 ms"}}},
        {{"at", later}, {"said", "mine"}, {"to", "players"}, {"as", "Ana"}},
        {{"at", later}, {"offered", "draw"}},
        {{"at", later}, {"offer_of", "draw"}, {"was", "declined"}}};
    EXPECT_EQ(kept["history"], history);
    EXPECT_EQ(all(download(white)["rooms"][0]["history"], "played").at(0)[0],
              "took black at 04:00:02 after 0 ms");
}

TEST_F(Exporting, ASpectatorGetsTheirOwnLinesAndNotTheGame) {
    open_a_game();
    const ConnectionId spectator = guest();
    snapshot(spectator);
    move(black, "h8");
    act(spectator, "chat", {{"text", "go on"}});
    const json data = download(spectator);
    EXPECT_EQ(data["rooms"].at(0)["history"].size(), 1U);
    for (const std::string& others : {std::string("h8"), std::string("Ana"), ids[white]})
        EXPECT_EQ(data["rooms"].dump().find(others), std::string::npos) << others;
}

TEST_F(Exporting, EveryLongListComesWholeAndOnceThoughGamesEndBetweenPieces) {
    play_games(150);
    talk_at_length();
    Batch batch;
    for (int i = 0; i < 2000; ++i) {
        batch.emplace_back(write::Token{hash_token(std::to_string(i)), ids[black], Date(Millis(1000 * i))});
        batch.emplace_back(write::Rating{ids[black], i < 1000 ? "freestyle" : "renju", {.games = i % 1000}});
        if (i >= 500) continue;
        const StoredPlayer other{{"id" + std::to_string(i), std::string(100, 'x')}};
        batch.emplace_back(write::NewPlayer{other});
        batch.emplace_back(write::Ignore{ids[black], other.info.id, proto::IgnoreLevel::Mute});
        batch.emplace_back(write::Follow{ids[black], other.info.id});
    }
    store->commit(batch);
    for (int i = 0; i < 100; ++i) send(black, {{"type", "lobby_chat"}, {"text", std::string(500, 'x')}});
    settle();

    const json data = download(black, [&] { play_games(1); });
    EXPECT_GE(pieces, 10);
    EXPECT_EQ(data["log_ins"].size(), 2001U);
    EXPECT_EQ(distinct(all(data["log_ins"], "since")), 2001U);
    EXPECT_EQ(data["ignored"].size(), 500U);
    EXPECT_EQ(distinct(all(data["ignored"], "player")), 500U);
    EXPECT_EQ(data["followed"].size(), 500U);
    EXPECT_EQ(distinct(data["followed"]), 500U);
    EXPECT_EQ(data["lobby_chat"].size(), 100U);
    EXPECT_EQ(distinct(all(data["lobby_chat"], "id")), 100U);
    EXPECT_GT(data["rooms"].size(), 150U);
    EXPECT_EQ(distinct(all(data["rooms"], "code")), data["rooms"].size());
    EXPECT_EQ(all(data["rooms"][149]["history"], "said").size(), 100U);
    EXPECT_EQ(distinct(all(data["rooms"][149]["history"], "said")), 100U);
    EXPECT_GE(data["games"].size(), data["rooms"].size());
    EXPECT_EQ(distinct(all(data["games"], "id")), data["games"].size());
    EXPECT_GE(data["rating_history"].size(), 2150U);
    EXPECT_EQ(distinct(data["rating_history"]), data["rating_history"].size());
}

TEST_F(Exporting, ARoomThatIsForgottenHalfWayLeavesTheDocumentWhole) {
    open_a_game();
    talk_at_length();
    play_games(1);
    const json data = download(black, [&] { store->commit({write::ForgetRoom{1}}); });
    EXPECT_EQ(data["rooms"].size(), 2U);
    EXPECT_LT(all(data["rooms"][0]["history"], "said").size(), 100U);
    EXPECT_EQ(all(data["rooms"][1]["history"], "result"), std::vector<json>{"won"});
}

TEST_F(Exporting, ACursorWorksOnlyAsItIsForItsOwnerAndUntilARestart) {
    EXPECT_EQ(piece(black, std::string(80, 'A'))["code"], "stale");
    open_a_game();
    talk_at_length();
    const std::string cursor = piece(black)["cursor"];
    EXPECT_EQ(piece(come_back(black), cursor).at("text"), piece(black, cursor).at("text"));
    EXPECT_EQ(piece(white, cursor)["code"], "stale");
    for (std::size_t i = 0; i < cursor.size(); ++i) {
        std::string forged = cursor;
        forged[i] = forged[i] == 'A' ? 'B' : 'A';
        EXPECT_EQ(piece(black, forged)["code"], "stale") << i;
        EXPECT_EQ(piece(black, cursor.substr(0, i))["code"], "stale") << i;
    }
    for (const std::string& tail : {std::string("A"), std::string("é"), std::string(5000, 'A')})
        EXPECT_EQ(piece(black, cursor + tail)["code"], "stale");
    EXPECT_EQ(piece(black, 7)["code"], "bad_request");

    restart();
    black = come_back(black);
    piece(black);
    EXPECT_EQ(piece(black, cursor)["code"], "stale");
}

TEST_F(Exporting, ADownloadIsSlowedBeforeItsOwnersGamesAre) {
    for (int i = 0; i < 3; ++i) {
        open_a_game();
        talk_at_length();
    }
    for (const bool is_work_scarce : {false, true}) {
        limits = {.stall = limits.stall};
        (is_work_scarce ? limits.work : limits.requests) = {is_work_scarce ? 200 : 20, 600};
        restart();
        black = come_back(black);
        const Instant began = now;
        download(black, [&] { EXPECT_EQ(act(black, "withdraw"), "ok"); });
        EXPECT_GT(now - began, 3s);
    }
}

TEST_F(Exporting, LongGamesAreSplitIntoLinesAndAPieceEndsOnceItHasReplayedEnough) {
    const ConnectionId spectator = guest();
    std::vector<RoomEvent> game{Opened{{.size = 22}}, Seated{0, {proto::PlayerInfo{ids[black], "Ana"}}},
                                Seated{1, {.bot = "random"}}, Started{"game"},
                                Said{proto::ChatScope::Spectators, {ids[spectator], "Guest"}, "still?"}};
    // In this order the rows make no five.
    for (int i = 0; i < 420; ++i) game.emplace_back(Acted{Place{{(i % 22) ^ (i / 44 % 2), i / 22}}});
    Batch batch;
    for (RoomId id = 1; id <= 10; ++id) {
        batch.emplace_back(write::NewRoom{id, std::to_string(id), ids[black]});
        Sequence sequence = 0;
        for (const RoomEvent& event : game) batch.emplace_back(write::Event{id, {++sequence, date(), event}});
    }
    store->commit(batch);

    const json data = download(spectator);
    EXPECT_EQ(data["rooms"].size(), 10U);
    EXPECT_LT(data.dump().size(), 10'000U);
    EXPECT_EQ(pieces, 2);
    const std::vector<json> lines = all(download(black)["rooms"][9]["history"], "played");
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].size() + lines[1].size(), 210U);
}

}  // namespace
}  // namespace gomoku::server
