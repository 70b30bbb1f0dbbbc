#include "server/thinking/dispatcher.hpp"

#include <gtest/gtest.h>

namespace gomoku::server::thinking {
namespace {

using namespace std::chrono_literals;

class OwnSearches final : public Searches {
public:
    void start(SearchJob job) override { jobs.push_back(std::move(job)); }
    void stop(std::uint64_t number) override { stopped.push_back(number); }
    Load load() override { return {}; }

    std::vector<SearchJob> jobs;
    std::vector<std::uint64_t> stopped;
};

class Dispatching : public ::testing::Test {
protected:
    void hear_of_a_thinker() { dispatcher.receive({presence_subject, format_presence({"one", 4})}, now); }

    void start(std::optional<Millis> time_left = std::nullopt) {
        Game game;
        game.play(Place{{7, 7}});
        dispatcher.start({{"ROOM", 1}, game, {.level = "master", .time_left = time_left}}, now);
    }

    void reply(std::string_view body) { dispatcher.receive({sent.back().reply_to, std::string(body)}, now); }

    /// Some thinker is there all the while.
    void pass_time(Millis span, bool is_thinking = false) {
        for (const Instant until = now + span; now < until;) {
            now += pulse;
            hear_of_a_thinker();
            if (is_thinking) reply(still_thinking);
            dispatcher.tick(now);
        }
    }

    Instant now{1h};
    std::vector<Message> sent;
    std::vector<std::string> stops;
    std::vector<Action> answers;
    OwnSearches own;
    Dispatcher dispatcher{
        "inbox.",
        [this](const Message& message) {
            if (message.subject == jobs_subject) return sent.push_back(message);
            stops.push_back(message.body);
        },
        own, [this](const SearchTicket& /*ticket*/, const Action& action) { answers.push_back(action); }};
};

TEST_F(Dispatching, WithNoThinkerTheServerThinksAtOnce) {
    start();
    hear_of_a_thinker();
    now += Dispatcher::patience;
    dispatcher.tick(now);
    start();
    EXPECT_EQ(own.jobs.size(), 2);
    EXPECT_TRUE(sent.empty());
    dispatcher.stop(1);
    EXPECT_EQ(own.stopped, std::vector<std::uint64_t>{1});
}

TEST_F(Dispatching, AThinkerThatGivesSignsIsWaitedForAndAnswersOnce) {
    hear_of_a_thinker();
    start();
    pass_time(10s, true);
    EXPECT_EQ(dispatcher.load().with_thinkers, 1);
    EXPECT_EQ(dispatcher.load().thinkers_threads, 4);
    reply("i9");
    reply("j9");
    EXPECT_EQ(answers, (std::vector<Action>{Place{{8, 8}}}));
    EXPECT_EQ(sent.size(), 1);
}

TEST_F(Dispatching, SilenceCostsARetryAndThenTheServerThinksWithWhatIsLeft) {
    hear_of_a_thinker();
    start(60s);
    pass_time(Dispatcher::patience);
    ASSERT_EQ(sent.size(), 2);
    dispatcher.receive({sent.front().reply_to, "i9"}, now);
    pass_time(Dispatcher::patience);
    ASSERT_EQ(own.jobs.size(), 1);
    EXPECT_EQ(own.jobs[0].request.time_left, 58s);
    EXPECT_TRUE(answers.empty());
    EXPECT_EQ(dispatcher.load().retries, 2);
}

TEST_F(Dispatching, AThinkerThatDiesAtItsLastMomentLeavesTimeOnTheClock) {
    hear_of_a_thinker();
    start(4s);
    pass_time(*parse_job(sent.back().body)->request.time_left, true);
    pass_time(Dispatcher::patience);
    ASSERT_EQ(own.jobs.size(), 1);
    EXPECT_GE(own.jobs[0].request.time_left, 500ms);
}

TEST_F(Dispatching, AThinkerThatNeverEndsIsGivenUpAndAShortClockIsNotRisked) {
    hear_of_a_thinker();
    start(5s);
    pass_time(4500ms, true);
    start(2s);
    EXPECT_EQ(own.jobs.size(), 2);
    EXPECT_EQ(sent.size(), 1);
}

TEST_F(Dispatching, WhatIsNoLegalMoveIsNeverPlayed) {
    hear_of_a_thinker();
    for (const char* wrong : {"h8", "z26", "pass", "choose black", "propose a1 ?", "declined", "", "\xff"}) {
        start();
        reply(wrong);
        reply(wrong);
    }
    EXPECT_TRUE(answers.empty());
    EXPECT_EQ(own.jobs.size(), 8);
}

TEST_F(Dispatching, AStoppedSearchIsCalledOffAndItsAnswerDropped) {
    hear_of_a_thinker();
    start();
    dispatcher.stop(1);
    reply("i9");
    EXPECT_EQ(stops, std::vector{sent.back().reply_to});
    EXPECT_TRUE(answers.empty());
}

TEST(ThinkersMessages, EveryOpeningsTurnsReadBackTheSame) {
    for (const char* opening : {"free", "swap2", "yamaguchi", "soosyrv-8", "taraguchi-10"}) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Game game({Rules::Renju, 15, parse_opening(opening).value()});
            const engine::TurnRequest request{"beginner", ~seed, 70ms, 9000ms, 5ms};
            while (game.history().size() < 12 && !game.ending()) {
                const SearchJob job = parse_job(format_job(game, request)).value();
                ASSERT_TRUE(job.game == game) << opening;
                EXPECT_EQ(format_job(job.game, job.request), format_job(game, request));
                const Action action = engine::choose_action(game, request, {});
                ASSERT_EQ(parse_action(format_action(action)), action);
                game.play(action);
            }
        }
    }
}

TEST(ThinkersMessages, AJobThatNoRefereeCouldSendIsRefused) {
    const std::string sound = format_job(Game({.setup = {{{1, 2}}, {}, Colour::White}}), {"club"});
    ASSERT_EQ(parse_job(sound).value().game.variant().setup.to_move, Colour::White);
    for (const auto& [part, wrong] : {std::pair{"15", "99"},
                                      {"club", "sage"},
                                      {"[]", R"(["b3"])"},
                                      {"b3", "z26"},
                                      {"freestyle", "chess"},
                                      {"{", "["}}) {
        std::string body = sound;
        EXPECT_FALSE(parse_job(body.replace(body.find(part), std::string_view(part).size(), wrong))) << body;
    }
}

}  // namespace
}  // namespace gomoku::server::thinking
