#include "proto/codec.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace gomoku::proto {
namespace {

ServerMessage from_server(std::string_view line, const std::optional<RequestBody>& pending = std::nullopt) {
    return decode_server_message(
        line, [&](const RequestId& id) { return pending && id == RequestId::of(1) ? &*pending : nullptr; });
}

TEST(Codec, RequestsAreWrittenAsTheyWereRead) {
    for (const char* line : {
             R"({"type":"hello","id":1,"protocol":1,"name":"Soosõrv \"👍🏽\"","token":"t"})",
             R"({"type":"ping","id":"a\n"})",
             R"({"type":"rename","id":-1.5,"name":"n"})",
             R"({"type":"list_rooms","after":"x","limit":3})",
             R"({"type":"watch_lobby","on":false})",
             R"({"type":"join_room","room":"R","watch":true})",
             R"({"type":"leave_room","room":"R"})",
             R"({"type":"move","room":"R","at":"pass","rev":3,"think_ms":9})",
             R"({"type":"choose","room":"R","option":"add_two"})",
             R"({"type":"propose","room":"R","points":["a1","v22"]})",
             R"({"type":"resign","room":"R","game":"g"})",
             R"({"type":"claim","room":"R"})",
             R"({"type":"offer","room":"R","what":"draw"})",
             R"({"type":"answer","room":"R","what":"rematch","accept":false})",
             R"({"type":"chat","room":"R","text":"{[\\","key":"k"})",
         }) {
        const std::string written = encode(std::get<Request>(decode_request(line)));
        EXPECT_EQ(nlohmann::json::parse(written), nlohmann::json::parse(line));
    }
}

TEST(Codec, ASnapshotReadsBackTheSame) {
    const Turn turn{.seat = 1,
                    .colour = Colour::White,
                    .actions = {ActionKind::Move, ActionKind::Pass},
                    .laying = true,
                    .zone = std::vector<Point>{{7, 7}},
                    .forbidden = std::vector<Point>{},
                    .clock = std::array{Millis{1}, Millis{2}}};
    const Snapshot snapshot{
        .code = "K7QX2M",
        .settings = {.size = 15, .clock = TimeControl{Millis{1000}}, .setup = gomoku::Setup{{{0, 0}}}},
        .seats = {Seat{.player = PlayerInfo{"id", "天元"}, .claim_in = Millis{0}}, std::nullopt},
        .game = GameState{"g", 3, {Point{7, 7}, pass_move}, turn, Result{Outcome::Void}},
        .offers = {{1, OfferKind::Takeback}},
        .chat = {{"1", ChatScope::Spectators, {"id", "Kim"}, "hi"}}};
    const ServerMessage read = from_server(encode(Event{"K7QX2M", event::Room{snapshot}}));
    EXPECT_TRUE(std::get<event::Room>(std::get<Event>(read).body).snapshot == snapshot);
}

TEST(Codec, NumbersAreNeverRoundedWrappedOrConverted) {
    for (const std::string limit :
         {"7.9", "true", "\"7\"", "4294967303", "-4294967303", "18446744073709551615"}) {
        const auto reply =
            std::get<Reply>(decode_request(R"({"type":"list_rooms","id":7,"limit":)" + limit + "}"));
        EXPECT_EQ(std::get<reply::Error>(reply.body).code, ErrorCode::BadRequest) << limit;
        EXPECT_EQ(reply.re, RequestId::of(7));
    }
}

TEST(Codec, DepthIsCappedButBracketsInTextAreNotDepth) {
    const std::string deep = std::string(40'000, '[') + std::string(40'000, ']');
    EXPECT_TRUE(std::holds_alternative<Reply>(decode_request(R"({"type":"ping","x":)" + deep + "}")));
    EXPECT_TRUE(std::holds_alternative<Request>(decode_request(R"({"type":"ping","x":"\")" + deep + "\"}")));
}

TEST(Codec, WhatALaterReleaseAddsIsTolerated) {
    EXPECT_TRUE(std::holds_alternative<UnknownMessage>(from_server(R"({"type":"fireworks"})")));
    const auto reply = std::get<Reply>(from_server(R"({"type":"error","re":1,"code":"new","more":{}})"));
    EXPECT_EQ(std::get<reply::Error>(reply.body).code, ErrorCode::Unknown);
}

TEST(Codec, AnOkIsReadAsTheReplyOfItsRequestWhateverElseItCarries) {
    const std::string line = R"({"type":"ok","re":1,"challenge":"c","password":"p","room":"added later"})";
    const auto body = [&](const std::optional<RequestBody>& asked) {
        return std::get<Reply>(from_server(line, asked)).body;
    };
    EXPECT_EQ(std::get<reply::ChallengeSent>(body(request::Challenge{})).challenge, "c");
    EXPECT_EQ(std::get<reply::NewPassword>(body(request::ResetPassword{})).password, "p");
    EXPECT_TRUE(std::holds_alternative<reply::Ok>(body(request::Ping{})));
    EXPECT_TRUE(std::holds_alternative<reply::Ok>(body(std::nullopt)));
    EXPECT_TRUE(std::holds_alternative<Garbled>(from_server(line, request::JoinRoom{})));
}

TEST(Codec, KeepChatIsWrittenOnlyWhenSet) {
    EXPECT_EQ(encode(Event{"R", event::Room{}}).find("keep_chat"), std::string::npos);
    EXPECT_TRUE(encode(Event{"R", event::Room{.keep_chat = true}}).ends_with(",\"keep_chat\":true}\n"));
}

TEST(Messages, ARequestIsSafeToResendOnlyIfARepeatDoesNothing) {
    EXPECT_TRUE(is_safe_to_resend(request::Profile{}));
    EXPECT_FALSE(is_safe_to_resend(request::ResetPassword{}));
    EXPECT_TRUE(is_safe_to_resend(request::Chat{.key = "k"}));
    EXPECT_FALSE(is_safe_to_resend(request::Chat{}));
    EXPECT_TRUE(is_safe_to_resend(request::PlayMove{{.rev = 3}}));
    EXPECT_FALSE(is_safe_to_resend(request::PlayMove{{.game = "g"}}));
    EXPECT_TRUE(is_safe_to_resend(request::Resign{{.game = "g"}}));
    EXPECT_FALSE(is_safe_to_resend(request::Resign{}));
}

TEST(Messages, LookingThingsUpCostsMoreThanPlaying) {
    EXPECT_EQ(cost_of(request::PlayMove{}), 1);
    EXPECT_EQ(cost_of(request::JoinRoom{}), 3);
    EXPECT_EQ(cost_of(request::ListGames{}), 5);
}

TEST(Codec, ASeatThatDoesNotExistIsGarbled) {
    EXPECT_TRUE(std::holds_alternative<Garbled>(
        from_server(R"({"type":"presence","room":"R","seat":2,"connected":true})")));
}

}  // namespace
}  // namespace gomoku::proto
