#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/rules/action.hpp"
#include "common/rules/opening.hpp"
#include "common/rules/position.hpp"

namespace gomoku {

/// Stones that stand on the board before the first move.
struct Setup {
    std::vector<Point> black;
    std::vector<Point> white;
    Colour to_move = Colour::Black;

    bool empty() const { return black.empty() && white.empty() && to_move == Colour::Black; }
    friend bool operator==(const Setup&, const Setup&) = default;
};

struct Variant {
    Rules rules = Rules::Freestyle;
    int size = 15;
    Opening opening = Opening::Free;
    Setup setup;

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// Why no game can be played from a variant or a position. Each code uses the arguments that it needs.
struct Unplayable {
    enum class Code : std::uint8_t {
        WrongSize,
        NoOpeningRules,
        OpeningWithSetup,
        NoCentre,
        BadSetupStone,
        SetupWins,
        SetupFillsBoard,
        GameOver,
    };

    Code code;
    Rules rules = Rules::Freestyle;
    Opening opening = Opening::Free;
    Point at;
};

std::optional<Unplayable> why_unplayable(const Variant& variant);
std::string in_english(const Unplayable& why);

enum class Refusal : std::uint8_t {
    GameOver,
    WrongStep,  ///< The turn asks for another kind of action.
    OffBoard,
    Occupied,
    OutsideZone,
    Forbidden,
    WrongProposalCount,
    SymmetricProposals,
    NotProposed,
};

/// How a game ended on the board. Resignation, time and agreement are handled by the room.
struct Ending {
    enum class Reason : std::uint8_t { Line, FullBoard, Passes };

    Reason reason;
    std::optional<Colour> winner;
    std::vector<Point> line;

    friend bool operator==(const Ending&, const Ending&) = default;
};

/// A game from its first stone to its ending, with every action open to undo.
class Game {
public:
    /// One action. A server holds many, so what a choice was is kept apart, in choices().
    struct Entry {
        OpeningProgress before;
        Move stone;  ///< Empty for a pass or a choice.

        bool is_choice() const { return !stone && before.step() != Step::Play; }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// The variant must be playable.
    explicit Game(const Variant& variant = {});

    const Variant& variant() const { return variant_; }
    const Position& position() const { return position_; }
    const Board& board() const { return position_.board(); }
    const OpeningProgress& turn() const { return turn_; }
    const std::optional<Ending>& ending() const { return ending_; }
    const std::vector<Entry>& history() const { return history_; }

    /// The stones and passes after the set-up, in order; their colours alternate.
    std::vector<Move> moves() const;
    const std::vector<OpeningChoice>& choices() const { return choices_; }
    /// All that was done after the set-up, as play() took it.
    std::vector<Action> actions() const;
    /// What the side to act may pick from, as option_of() words it.
    std::vector<std::string> options() const;
    /// The fifth moves on offer; empty unless the step is KeepOneProposal.
    std::span<const Point> proposals() const;
    bool may_pass() const;

    std::optional<Refusal> check(const Action& action) const;
    /// Plays the action for the side to act, or changes nothing and says why.
    std::optional<Refusal> play(const Action& action);
    /// Plays an action from a stored game. It was accepted once, so its proposals may be symmetric.
    std::optional<Refusal> replay(const Action& action);
    /// There must be an action to undo.
    void undo();

    friend bool operator==(const Game&, const Game&) = default;

private:
    std::optional<Refusal> check_stone(Point at) const;
    std::optional<Refusal> check_proposal(const Propose& proposal) const;
    void apply(const Action& action);

    Variant variant_;
    Position position_;
    OpeningProgress turn_;
    std::vector<Entry> history_;
    std::vector<OpeningChoice> choices_;
    std::optional<Ending> ending_;
};

Action action_for(const Move& move);
/// The point where the action puts a stone, if it does.
std::optional<Point> stone_of(const Action& action);

}  // namespace gomoku
