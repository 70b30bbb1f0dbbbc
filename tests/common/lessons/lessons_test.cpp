#include <gmock/gmock.h>

#include <string>

#include "common/lessons/exercise.hpp"

namespace gomoku::lessons {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Exercise exercise_of(std::string_view lesson, int step) {
    return Exercise(find_lesson(lesson)->steps.at(step));
}

Place stone_at(const char* point) {
    return {parse_point(point).value()};
}

/// Every point that finishes the step.
std::string answers_to(const Step& step) {
    std::string found;
    for (const Point at : step.start.board().free_points()) {
        Exercise exercise(step);
        exercise.attempt(Place{at});
        if (exercise.is_done()) found += (found.empty() ? "" : " ") + to_text(at);
    }
    return found;
}

std::vector<std::string> marked(const Exercise& exercise) {
    std::vector<std::string> texts;
    for (const Mark& mark : exercise.marks()) {
        texts.push_back(mark.row.empty() ? to_text(mark.at)
                                         : to_text(mark.row.front()) + "-" + to_text(mark.row.back()));
    }
    return texts;
}

TEST(LessonsTest, EachStartsFromPlayablePositions) {
    std::vector<std::string_view> ids;
    for (const Lesson& lesson : all_lessons()) {
        ids.push_back(lesson.id);
        for (const Step& step : lesson.steps)
            EXPECT_FALSE(why_unplayable(step.start.variant())) << step.title;
    }
    EXPECT_THAT(ids, ElementsAre("basics", "renju", "swap2"));
    EXPECT_EQ(find_lesson("caro"), nullptr);
}

TEST(LessonsTest, TheBasicsHaveTheseAnswers) {
    std::vector<std::string> answers;
    for (const Step& step : find_lesson("basics")->steps) answers.push_back(answers_to(step));
    EXPECT_THAT(answers, ElementsAre(::testing::SizeIs(81 * 3 - 1), "g7", "g5", "c3 g7", "f5"));
}

TEST(LessonsTest, AMissLeavesTheBoardAndShowsTheRightPoints) {
    Exercise exercise = exercise_of("basics", 3);
    EXPECT_EQ(exercise.reply(), nullptr);
    EXPECT_THAT(marked(exercise), IsEmpty());
    EXPECT_FALSE(exercise.attempt(stone_at("b2")));
    EXPECT_THAT(exercise.reply(), HasSubstr("still be open"));
    EXPECT_THAT(marked(exercise), ElementsAre("c3", "g7"));
    EXPECT_FALSE(exercise.attempt(stone_at("e5")));
    EXPECT_THAT(exercise.reply(), HasSubstr("taken"));
    EXPECT_FALSE(exercise.attempt(stone_at("z99")));
    EXPECT_EQ(exercise.game(), exercise.step().start);

    EXPECT_TRUE(exercise.attempt(stone_at("g7")));
    EXPECT_FALSE(exercise.attempt(stone_at("c3")));
    EXPECT_EQ(exercise.reply(), exercise.step().explanation);
    EXPECT_THAT(marked(exercise), IsEmpty());
    EXPECT_EQ(exercise.stone_to_place(), std::nullopt);
}

TEST(LessonsTest, TheRefereeRefusesEachFoulForTheReasonGiven) {
    const std::vector<std::pair<Foul, std::vector<std::string>>> fouls{
        {Foul::DoubleThree, {"c5-e5", "e5-e7"}},
        {Foul::DoubleFour, {"b5-e5", "e5-e8"}},
        {Foul::Overline, {"b5-g5"}}};
    for (int step = 0; const auto& [foul, rows] : fouls) {
        Exercise exercise = exercise_of("renju", step++);
        EXPECT_THAT(exercise.game().position().forbidden_points(),
                    ElementsAre(ForbiddenPoint{stone_at("e5").at, foul}));
        EXPECT_EQ(answers_to(exercise.step()), "e5");
        exercise.attempt(stone_at("a1"));
        EXPECT_THAT(exercise.reply(), HasSubstr("is allowed"));
        EXPECT_FALSE(exercise.attempt(stone_at("e5")));
        EXPECT_EQ(exercise.game(), exercise.step().start);
        EXPECT_EQ(marked(exercise), rows);
    }
}

TEST(LessonsTest, WhiteWinsWithTheOverlineThatBlackWasRefused) {
    Exercise exercise = exercise_of("renju", 3);
    EXPECT_EQ(exercise.stone_to_place(), Colour::White);
    EXPECT_EQ(answers_to(exercise.step()), "e5");
    ASSERT_TRUE(exercise.attempt(stone_at("e5")));
    EXPECT_EQ(exercise.game().ending().value().line.size(), 6U);
}

TEST(LessonsTest, Swap2BeginsWithThreeStones) {
    Exercise exercise = exercise_of("swap2", 0);
    for (const auto& [point, colour] :
         {std::pair{"e5", Colour::Black}, {"a1", Colour::White}, {"i9", Colour::Black}}) {
        EXPECT_EQ(exercise.stone_to_place(), colour);
        EXPECT_TRUE(exercise.attempt(stone_at(point)));
    }
    EXPECT_TRUE(exercise.is_done() && exercise.choices().empty());
}

TEST(LessonsTest, EachOfSwap2sOptionsIsTheAnswerOnce) {
    for (int step = 1; const std::string_view right : {"black", "white", "add_two"}) {
        const Exercise fresh = exercise_of("swap2", step++);
        EXPECT_EQ(answers_to(fresh.step()), "");
        ASSERT_EQ(fresh.choices().size(), 3U);
        for (const Choice& choice : fresh.choices()) {
            Exercise exercise = fresh;
            EXPECT_EQ(exercise.attempt(choice.action), choice.id == right);
            EXPECT_EQ(exercise.reply() == fresh.step().correction, choice.id != right);
            EXPECT_EQ(exercise.is_done(), choice.id == right && right != "add_two");
        }
    }
}

TEST(LessonsTest, AddingTwoHandsTheChoiceBack) {
    Exercise exercise = exercise_of("swap2", 3);
    exercise.attempt(stone_at("a1"));
    EXPECT_THAT(exercise.reply(), HasSubstr("buttons first"));
    exercise.attempt(AddTwo{});
    EXPECT_EQ(exercise.stone_to_place(), Colour::White);
    EXPECT_TRUE(exercise.attempt(stone_at("a1")) && !exercise.is_done());
    EXPECT_TRUE(exercise.attempt(stone_at("a2")) && exercise.is_done());
    EXPECT_EQ(exercise.game().turn().step(), gomoku::Step::PickColour);
    EXPECT_EQ(exercise.game().turn().side(), Side::First);
}

}  // namespace
}  // namespace gomoku::lessons
