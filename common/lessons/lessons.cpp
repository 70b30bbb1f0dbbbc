#include "common/lessons/lessons.hpp"

#include <algorithm>
#include <initializer_list>

namespace gomoku::lessons {
namespace {

/// The smallest there is, so that the points are large on a phone.
constexpr int lesson_board_size = 9;

using Names = std::initializer_list<std::string_view>;

std::vector<Point> points_named(Names names) {
    std::vector<Point> points;
    for (const std::string_view name : names) points.push_back(*parse_point(name));
    return points;
}

Game set_up(Rules rules, Names black, Names white, Colour to_move = Colour::Black) {
    return Game(
        {rules, lesson_board_size, Opening::Free, {points_named(black), points_named(white), to_move}});
}

Game swap2_after(Names stones) {
    Game game({Rules::Freestyle, lesson_board_size, Opening::Swap2});
    for (const Point at : points_named(stones)) game.play(Place{at});
    return game;
}

std::vector<Step> basic_steps() {
    constexpr Rules rules = Rules::Freestyle;
    const char* elsewhere = translatable("Not there. Try a point with a ring.");
    return {
        {translatable("Place a stone"),
         translatable("Black and White take turns, and stones go where the lines cross. You are Black: pick "
                      "any crossing."),
         translatable("A stone stays where it is put. None is ever moved or captured."), "", Goal::AnyStone,
         set_up(rules, {}, {})},
        {translatable("Five in a row wins"),
         translatable(
             "The row may run across, up or diagonally. You have four stones in a row: add the fifth."),
         translatable("That is five in a row, and the game is yours."), elsewhere, Goal::Win,
         set_up(rules, {"c3", "d4", "e5", "f6"}, {"b2", "d5", "e4", "f5"})},
        {translatable("Block a four"),
         translatable("White has four in a row, and wins on the next move unless you stop it."),
         translatable("A four must always be blocked at once."),
         translatable("White would still make five. Try the point with a ring."), Goal::StopThreats,
         set_up(rules, {"b5", "d4", "e6", "f3"}, {"c5", "d5", "e5", "f5"})},
        {translatable("Block an open three"),
         translatable(
             "White has three in a row with both ends free. One more makes a four that you could block at "
             "only one end. Stop it now."),
         translatable("Most first games are lost to an open three that nobody noticed."),
         translatable("White's three would still be open. Try a point with a ring."), Goal::StopThreats,
         set_up(rules, {"e4", "d6", "f3"}, {"d4", "e5", "f6"})},
        {translatable("Make two threats at once"),
         translatable(
             "One threat is easily blocked. Find the point that makes a four and an open three together."),
         translatable("White must block the four, and then your three wins. Now you know enough to play."),
         elsewhere, Goal::FourAndThree,
         set_up(rules, {"c5", "d5", "e5", "f6", "f7"}, {"b5", "d6", "e4", "d4", "e7"})}};
}

std::vector<Step> renju_steps() {
    constexpr Rules rules = Rules::Renju;
    const char* allowed = translatable("That move is allowed. Try the red cross, to see one that is not.");
    return {
        {translatable("No double three"),
         translatable("Starting is a big advantage, so Renju forbids Black three kinds of move. A red cross "
                      "marks such a point. Try to play there."),
         translatable(
             "Refused: it would make two open threes at once. In a game you just pick another point."),
         allowed, Goal::TryFoul, set_up(rules, {"c5", "d5", "e6", "e7"}, {"d6", "f7", "c3", "g4"})},
        {translatable("No double four"),
         translatable("White could block only one of two fours. Try to make both with one stone."),
         translatable("Refused: it would make two fours at once. One four with one three is allowed, and is "
                      "how Black wins."),
         allowed, Goal::TryFoul,
         set_up(rules, {"b5", "c5", "d5", "e6", "e7", "e8"}, {"a5", "e9", "d6", "c7", "f7", "g3"})},
        {translatable("No overline"),
         translatable("Six or more in a row is called an overline. Try to fill the gap in your row."),
         translatable("Refused: it would make six. Black wins only with exactly five."), allowed,
         Goal::TryFoul, set_up(rules, {"b5", "c5", "d5", "f5", "g5"}, {"a5", "c6", "d4", "f3", "g6"})},
        {translatable("White has no limits"),
         translatable("Now you are White, with the same row. There is no red cross: fill the gap."),
         translatable("Six in a row wins for White, who may also make a double three or a double four."),
         translatable("Not there. Try a point with a ring."), Goal::Win,
         set_up(rules, {"a5", "c6", "d4", "f3", "g6", "h2"}, {"b5", "c5", "d5", "f5", "g5"}, Colour::White)}};
}

std::vector<Step> swap2_steps() {
    return {
        {translatable("Lay three stones"),
         translatable("Swap2 makes the start fair: one player lays the opening, and the other chooses a "
                      "colour. Lay a black, a white and a black stone."),
         translatable("Your opponent would now take the better side, so it pays to lay an even position."),
         "", Goal::LayOpening, swap2_after({})},
        {translatable("Choose a colour"),
         translatable("Now your opponent has laid the stones, and you choose. Stones are strong near the "
                      "centre and near each other. Which side is better?"),
         translatable(
             "Yes: the white stone is no help in its corner. White plays next, so your opponent moves."),
         translatable("You could, but Black has two stones together in the centre. Take that side."),
         Goal::TakeBlack, swap2_after({"e5", "a9", "f5"})},
        {translatable("Choose again"),
         translatable("Here is another opening. Whichever side you take, White plays the next stone."),
         translatable("Yes: you have the centre, and it is your move."),
         translatable("You could, but both black stones are far out in corners. Take the other side."),
         Goal::TakeWhite, swap2_after({"a1", "e5", "i9"})},
        {translatable("Or hand the choice back"),
         translatable("If you cannot tell which side is better, there is a third way. Choose to add two, "
                      "then lay a white and a black stone."),
         translatable("Now your opponent must take a colour. White moves, and the game goes on as usual."),
         translatable("That is fine in a game. This time, try adding two."), Goal::AddTwo,
         swap2_after({"c6", "e5", "g3"})}};
}

}  // namespace

const std::vector<Lesson>& all_lessons() {
    static const std::vector<Lesson> lessons{{"basics", translatable("The game"), basic_steps()},
                                             {"renju", translatable("Renju"), renju_steps()},
                                             {"swap2", translatable("Swap2"), swap2_steps()}};
    return lessons;
}

const Lesson* find_lesson(std::string_view id) {
    const auto found = std::ranges::find(all_lessons(), id, &Lesson::id);
    return found == all_lessons().end() ? nullptr : &*found;
}

}  // namespace gomoku::lessons
