#include <algorithm>

#include "client/text/tr.hpp"
#include "client/web/wasm/values.hpp"
#include "common/lessons/exercise.hpp"

namespace gomoku::page {
namespace {

using client::tr;

/// A try is a point, or the id of a choice. True if the game took it.
bool attempt_named(lessons::Exercise& exercise, std::string_view name) {
    if (const auto at = parse_point(name)) return exercise.attempt(Place{*at});
    const auto choices = exercise.choices();
    const auto choice = std::ranges::find(choices, name, &lessons::Choice::id);
    return choice != choices.end() && exercise.attempt(choice->action);
}

js::Value lesson_board_value(const lessons::Exercise& exercise) {
    const Game& game = exercise.game();
    const std::vector<Move> moves = game.moves();
    const bool black_is_next = !game.ending() && game.turn().next_stone() == Colour::Black;
    const auto mark_value = [](const lessons::Mark& mark) {
        return js::object({{"at", mark.at}, {"row", mark.row}});
    };
    return js::object({{"game", game_value(game.variant(), moves)},
                       {"winningLine", game.ending() ? game.ending()->line : std::vector<Point>{}},
                       {"fouls", fouls_value(black_is_next ? game.position().forbidden_points()
                                                           : std::vector<ForbiddenPoint>{})},
                       {"marks", js::list(exercise.marks(), mark_value)},
                       {"toPlace", exercise.stone_to_place()}});
}

}  // namespace

[[clang::export_name("lesson_step")]] js::Value lesson_step_call(js::Value request) {
    const lessons::Lesson* lesson = lessons::find_lesson(request["lesson"].text());
    const int index = request["step"].integer();
    if (lesson == nullptr || index < 0 || index >= std::ssize(lesson->steps))
        return js::failure(tr("There is no such lesson."));
    lessons::Exercise exercise(lesson->steps[index]);
    const js::Value taken = js::Value::empty_list();
    for (const js::Value name : request["tries"].items()) {
        if (attempt_named(exercise, name.text())) taken.push(name);
    }
    const auto choice_value = [](const lessons::Choice& choice) {
        return js::object({{"id", choice.id}, {"name", tr(choice.name)}});
    };
    return js::object({{"steps", lesson->steps.size()},
                       {"title", tr(exercise.step().title)},
                       {"task", tr(exercise.step().task)},
                       {"reply", exercise.reply() == nullptr ? "" : tr(exercise.reply())},
                       {"done", exercise.is_done()},
                       {"taken", taken},
                       {"choices", js::list(exercise.choices(), choice_value)},
                       {"board", lesson_board_value(exercise)}});
}

}  // namespace gomoku::page
