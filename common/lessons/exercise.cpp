#include "common/lessons/exercise.hpp"

#include <array>

#include "common/coach/threats.hpp"

namespace gomoku::lessons {
namespace {

/// Whether `colour` has a four, and an open three that is left once the four is blocked.
bool has_four_and_three(Position position, Colour colour) {
    const auto fours = coach::threats_of(position, colour);
    if (fours.empty() || fours.front().kind != coach::Threat::Kind::Four) return false;
    position.place(fours.front().at, other(colour));
    return !coach::threats_of(position, colour).empty();
}

/// The unbroken rows of three or more that a stone on `at` makes.
std::vector<Mark> rows_through(const Board& board, Point at, Colour colour) {
    std::vector<Mark> marks;
    for (const Point step : line_directions) {
        Mark mark{at};
        for (int i = -board.run_after(at, step * -1, colour); i <= board.run_after(at, step, colour); ++i)
            mark.row.push_back(at + step * i);
        if (mark.row.size() >= 3) marks.push_back(std::move(mark));
    }
    return marks;
}

const char* refusal_sentence(Refusal refusal) {
    if (refusal == Refusal::Occupied) return translatable("That point is taken.");
    if (refusal == Refusal::WrongStep) return translatable("Choose with the buttons first.");
    return translatable("That is not allowed just now.");
}

}  // namespace

bool Exercise::serves_goal(const Action& action) const {
    const Colour colour = game_.turn().next_stone();
    Game after = game_;
    if (const auto refusal = after.play(action))
        return refusal == Refusal::Forbidden && step_->goal == Goal::TryFoul;
    switch (step_->goal) {
        case Goal::AnyStone:
        case Goal::LayOpening: return true;
        case Goal::Win: return after.ending() && after.ending()->winner == colour;
        case Goal::StopThreats: return coach::threats_of(after.position(), other(colour)).empty();
        case Goal::FourAndThree: return has_four_and_three(after.position(), colour);
        case Goal::TryFoul: return false;
        case Goal::TakeBlack: return after.turn().colour_of(Side::Second) == Colour::Black;
        case Goal::TakeWhite: return after.turn().colour_of(Side::Second) == Colour::White;
        case Goal::AddTwo: return !after.turn().colour_of(Side::Second);
    }
    return false;
}

bool Exercise::attempt(const Action& action) {
    if (done_) return false;
    if (!serves_goal(action)) {
        const auto refusal = game_.check(action);
        miss(refusal ? refusal_sentence(*refusal) : step_->correction);
        return false;
    }
    const Colour colour = game_.turn().next_stone();
    const bool taken = !game_.play(action);
    done_ = game_.turn().step() != gomoku::Step::Lay;
    reply_ = done_ ? step_->explanation : nullptr;
    marks_.clear();
    if (step_->goal == Goal::TryFoul || step_->goal == Goal::FourAndThree)
        marks_ = rows_through(game_.board(), *stone_of(action), colour);
    return taken;
}

void Exercise::miss(const char* why) {
    reply_ = why;
    marks_.clear();
    // A ring is no help where any point will do, or where a cross shows the point already.
    if (step_->goal != Goal::Win && step_->goal != Goal::StopThreats && step_->goal != Goal::FourAndThree)
        return;
    for (const Point at : game_.board().free_points()) {
        if (serves_goal(Place{at})) marks_.push_back({at});
    }
}

std::optional<Colour> Exercise::stone_to_place() const {
    if (done_ || !choices().empty()) return std::nullopt;
    return game_.turn().next_stone();
}

std::span<const Choice> Exercise::choices() const {
    static const std::array<Choice, 3> options{
        {{"black", translatable("Take Black"), TakeColour{Colour::Black}},
         {"white", translatable("Take White"), TakeColour{Colour::White}},
         {"add_two", translatable("Add two"), AddTwo{}}}};
    if (done_ || game_.turn().step() != gomoku::Step::PickOrAddTwo) return {};
    return options;
}

}  // namespace gomoku::lessons
