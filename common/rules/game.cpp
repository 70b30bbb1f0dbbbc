#include "common/rules/game.hpp"

#include <algorithm>

namespace gomoku {
namespace {

constexpr int moves_before_a_pass = 3;

const std::vector<Point>& setup_stones(const Setup& setup, Colour colour) {
    return colour == Colour::Black ? setup.black : setup.white;
}

std::optional<Unplayable> why_bad_setup(const Variant& variant) {
    using enum Unplayable::Code;
    Position position(variant.rules, variant.size);
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Point at : setup_stones(variant.setup, colour)) {
            if (!position.board().is_free(at)) return Unplayable{.code = BadSetupStone, .at = at};
            position.place(at, colour);
        }
    }
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Point at : setup_stones(variant.setup, colour)) {
            if (!position.winning_line(at, colour).empty()) return Unplayable{SetupWins};
        }
    }
    if (position.board().full()) return Unplayable{SetupFillsBoard};
    return std::nullopt;
}

std::optional<Refusal> wrong_step_unless(bool allowed) {
    return allowed ? std::nullopt : std::optional(Refusal::WrongStep);
}

}  // namespace

std::optional<Unplayable> why_unplayable(const Variant& variant) {
    using enum Unplayable::Code;
    const RuleSet& rules = rule_set(variant.rules);
    if (!rules.allows_size(variant.size)) return Unplayable{WrongSize, variant.rules};
    if (variant.opening != Opening::Free) {
        if (variant.rules == Rules::TicTacToe) return Unplayable{NoOpeningRules, variant.rules};
        if (!variant.setup.empty()) return Unplayable{OpeningWithSetup};
    }
    if (needs_centre(variant.opening) && variant.size % 2 == 0)
        return Unplayable{.code = NoCentre, .opening = variant.opening};
    return why_bad_setup(variant);
}

std::string in_english(const Unplayable& why) {
    using enum Unplayable::Code;
    const RuleSet& rules = rule_set(why.rules);
    switch (why.code) {
        case WrongSize:
            return std::string(rules.id) + " is played on size " + std::to_string(rules.min_size) +
                   (rules.min_size == rules.max_size ? "" : " to " + std::to_string(rules.max_size));
        case NoOpeningRules: return std::string(rules.id) + " has no opening rules";
        case OpeningWithSetup: return "an opening rule needs an empty board";
        case NoCentre: return std::string(id_of(why.opening)) + " needs a board with a centre point";
        case BadSetupStone: return to_text(why.at) + " is off the board or set up twice";
        case SetupWins: return "the set-up already holds a winning line";
        case SetupFillsBoard: return "the set-up fills the board";
        case GameOver: break;
    }
    return "the game is already over";
}

Action action_for(const Move& move) {
    if (move) return Place{*move};
    return Pass{};
}

std::optional<Point> stone_of(const Action& action) {
    if (const auto* place = std::get_if<Place>(&action)) return place->at;
    if (const auto* keep = std::get_if<Keep>(&action)) return keep->at;
    return std::nullopt;
}

Game::Game(const Variant& variant)
    : variant_(variant),
      position_(variant.rules, variant.size),
      turn_(variant.opening, variant.setup.to_move) {
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Point at : setup_stones(variant.setup, colour)) position_.place(at, colour);
    }
}

std::vector<Move> Game::moves() const {
    std::vector<Move> moves;
    for (const Entry& entry : history_) {
        if (!entry.is_choice()) moves.push_back(entry.stone);
    }
    return moves;
}

std::vector<Action> Game::actions() const {
    std::vector<Action> actions;
    auto choice = choices_.begin();
    for (const Entry& entry : history_) {
        if (entry.is_choice()) {
            actions.push_back((choice++)->action);
        } else if (entry.before.step() == Step::KeepOneProposal) {
            actions.emplace_back(Keep{*entry.stone});
        } else {
            actions.push_back(action_for(entry.stone));
        }
    }
    return actions;
}

std::vector<std::string> Game::options() const {
    std::vector<std::string> options;
    const auto offer = [&](const Action& action) {
        if (!check(action)) options.push_back(option_of(action));
    };
    for (const Colour colour : {Colour::Black, Colour::White}) offer(TakeColour{colour});
    offer(AddTwo{});
    for (int count = 1; count <= most_proposals; ++count) offer(Declare{count});
    for (const Point at : proposals()) offer(Keep{at});
    return options;
}

std::span<const Point> Game::proposals() const {
    if (turn_.step() != Step::KeepOneProposal) return {};
    return std::get<Propose>(choices_.back().action).points;
}

bool Game::may_pass() const {
    return !ending_ && position_.rules().may_pass && turn_.is_over() &&
           board().stone_count() >= moves_before_a_pass;
}

std::optional<Refusal> Game::check_stone(Point at) const {
    if (!board().contains(at)) return Refusal::OffBoard;
    if (!board().is_free(at)) return Refusal::Occupied;
    if (const auto zone = turn_.zone(); zone && !zone->allows(at, board())) return Refusal::OutsideZone;
    if (position_.foul(at, turn_.next_stone())) return Refusal::Forbidden;
    return std::nullopt;
}

std::optional<Refusal> Game::check_proposal(const Propose& proposal) const {
    if (std::ssize(proposal.points) != turn_.proposal_count()) return Refusal::WrongProposalCount;
    for (const Point at : proposal.points) {
        if (const auto refusal = check_stone(at)) return refusal;
    }
    if (any_two_symmetric(board(), proposal.points)) return Refusal::SymmetricProposals;
    return std::nullopt;
}

std::optional<Refusal> Game::check(const Action& action) const {
    if (ending_) return Refusal::GameOver;
    const Step step = turn_.step();
    if (const auto* place = std::get_if<Place>(&action)) {
        return step == Step::Play || step == Step::Lay ? check_stone(place->at) : Refusal::WrongStep;
    }
    if (const auto* proposal = std::get_if<Propose>(&action)) {
        const bool proposes = step == Step::PickOrPropose || step == Step::ProposeFifths;
        return proposes ? check_proposal(*proposal) : Refusal::WrongStep;
    }
    if (const auto* declared = std::get_if<Declare>(&action)) {
        return wrong_step_unless(step == Step::DeclareCount && declared->count >= 1 &&
                                 declared->count <= most_to_declare(variant_.opening));
    }
    if (const auto* keep = std::get_if<Keep>(&action)) {
        if (step != Step::KeepOneProposal) return Refusal::WrongStep;
        if (std::ranges::count(proposals(), keep->at) == 0) return Refusal::NotProposed;
        return std::nullopt;
    }
    if (std::holds_alternative<Pass>(action)) return wrong_step_unless(may_pass());
    if (std::holds_alternative<AddTwo>(action)) return wrong_step_unless(step == Step::PickOrAddTwo);
    return wrong_step_unless(step == Step::PickColour || step == Step::PickOrAddTwo ||
                             step == Step::PickOrPropose);
}

std::optional<Refusal> Game::play(const Action& action) {
    if (const auto refusal = check(action)) return refusal;
    apply(action);
    return std::nullopt;
}

std::optional<Refusal> Game::replay(const Action& action) {
    const auto refusal = check(action);
    if (refusal && refusal != Refusal::SymmetricProposals) return refusal;
    apply(action);
    return std::nullopt;
}

void Game::apply(const Action& action) {
    const Entry entry{turn_, stone_of(action)};
    if (const Move& at = entry.stone) {
        const Colour colour = turn_.next_stone();
        position_.place(*at, colour);
        if (auto line = position_.winning_line(*at, colour); !line.empty()) {
            ending_ = Ending{Ending::Reason::Line, colour, std::move(line)};
        } else if (board().full()) {
            ending_ = Ending{Ending::Reason::FullBoard};
        }
    } else if (entry.is_choice()) {
        choices_.push_back({static_cast<int>(history_.size() - choices_.size()), action});
    } else if (!history_.empty() && !history_.back().stone && !history_.back().is_choice()) {
        ending_ = Ending{Ending::Reason::Passes};
    }
    history_.push_back(entry);
    turn_.advance(action);
}

void Game::undo() {
    const Entry& last = history_.back();
    if (last.stone) position_.remove(*last.stone);
    if (last.is_choice()) choices_.pop_back();
    turn_ = last.before;
    history_.pop_back();
    ending_.reset();
}

}  // namespace gomoku
