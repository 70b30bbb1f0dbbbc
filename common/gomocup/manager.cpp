#include "common/gomocup/manager.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/gomocup/wire.hpp"

namespace gomoku::gomocup {
namespace {

using std::chrono::steady_clock;
using Kind = Answer::Kind;
using Code = Failure::Code;

constexpr Millis between_looks_at_stop{10};
constexpr Millis time_to_stop{60};

/// Lines of "x,y,f", or of "x,y", and DONE.
std::string lines_of(const std::vector<ListedMove>& listing, int size, bool with_owners) {
    std::string lines;
    for (const auto& [move, own] : listing) {
        lines += text_of(move, size) + (!with_owners ? "\n" : own ? ",1\n" : ",2\n");
    }
    return lines + "DONE\n";
}

}  // namespace

void Manager::start_game(const Variant& variant, const std::stop_token& stop) {
    // Not every engine clears its board at a second START, or takes new rules.
    if (variant.rules != rules_ || variant.size != size_) {
        engine_.reset();
        has_accepted_rules_ = variant.rules == Rules::Freestyle;
    }
    rules_ = variant.rules;
    size_ = variant.size;
    after_its_move_.reset();
    if (engine_ && board_is_empty_) return;
    if (engine_ && knows_restart_) {
        send("RESTART\n");
        owed_ = Kind::Ok;
        const Answer answer = await(terms_.time_to_start, {.stop = stop}, true);
        knows_restart_ = answer.kind == Kind::Ok || answer.kind == Kind::Death;
        if (answer.kind != Kind::Ok) engine_.reset();
    }
    if (!engine_ || !knows_restart_) launch(stop);
    constexpr int yixins_renju = 2;
    const int rule = knows_yixin_ && rules_ == Rules::Renju ? yixins_renju : *rule_set(rules_).gomocup_mask;
    send(fmt::format("INFO rule {}\nINFO timeout_match {}\n", rule, terms_.match_time.count()));
    if (terms_.threads) send(fmt::format("INFO thread_num {}\n", *terms_.threads));
    board_is_empty_ = true;
}

void Manager::launch(const std::stop_token& stop) {
    owed_.reset();
    has_just_moved_ = false;
    try {
        engine_.emplace(command_);
    } catch (const std::exception& error) {
        throw EngineError(fmt::format("the engine cannot be started: {}", error.what()),
                          {Code::CannotStart, {}});
    }
    send(fmt::format("START {}\n", size_));
    const Answer answer = await(terms_.time_to_start, {.stop = stop}, true);
    if (answer.kind == Kind::Error)
        fail(Code::RefusesSize, fmt::format("does not play size {}", size_), answer);
    if (answer.kind != Kind::Ok) fail(Code::CannotStart, "does not answer START", answer);
    if (terms_.analyses) greet(stop);
}

void Manager::greet(const std::stop_token& stop) {
    const auto hear = [&](const std::string& line) {
        if (std::string name = name_in(line); !name.empty()) name_ = std::move(name);
        if (in_capitals(line).starts_with("MESSAGE INFO MAX_")) knows_yixin_ = true;
    };
    // The first two may get any answer or none, so the OK for START marks their end.
    send(fmt::format("ABOUT\nYXSHOWINFO\nSTART {}\nINFO show_detail 3\n", size_));
    for (int refusals = 0;; ++refusals) {
        const Answer answer = await(terms_.time_to_start, {.hear = hear, .stop = stop}, false);
        if (answer.kind == Kind::Ok) return;
        if (answer.kind != Kind::Error || refusals == 2)
            fail(Code::CannotStart, "does not answer START", answer);
    }
}

Move Manager::move_in(const Game& game, const Question& question) {
    const Answer answer = follows_its_move(game)
                              ? ask("TURN " + text_of(game.moves().back(), size_) + '\n', question, false)
                              : ask_afresh(game, question);
    // The protocol has an engine keep its objection to the rules until it is asked for a move.
    if (answer.kind == Kind::Error && !has_accepted_rules_)
        fail(Code::RefusesRules, fmt::format("does not play {}", id_of(rules_)), answer);
    Game after = without_opening_rule(game);
    const std::vector<Move> moves = legal_moves_in(answer, after);
    if (moves.size() != 1) fail(Code::IllegalMove, "made no legal move", answer);
    has_accepted_rules_ = true;
    after_its_move_ = std::move(after);
    return moves.front();
}

bool Manager::follows_its_move(const Game& game) const {
    if (!engine_ || !after_its_move_ || terms_.analyses || game.history().empty()) return false;
    const Game& known = *after_its_move_;
    // Engines differ on TURN around a pass, so that is left to BOARD.
    if (!game.history().back().stone || !known.moves().back()) return false;
    Game before = without_opening_rule(game);
    before.undo();
    return before.variant() == known.variant() && before.moves() == known.moves();
}

Answer Manager::ask_afresh(const Game& game, const Question& question) {
    while (true) {
        start_game(game.variant(), question.stop);
        const std::vector<ListedMove> listing = listing_of(game, knows_passes_);
        const std::string lines = lines_of(listing, size_, true);
        const bool asks_for_lines = knows_yixin_ && knows_nbest_;
        Answer answer =
            ask(asks_for_lines ? fmt::format("YXBOARD\n{}YXNBEST {}\n", lines, question.line_count)
                               : "BOARD\n" + lines,
                question, asks_for_lines);
        const bool lists_a_pass = std::ranges::count(listing, pass_move, &ListedMove::move) > 0;
        if (answer.kind == Kind::Unknown) {
            knows_nbest_ = false;
        } else if (lists_a_pass && (answer.kind == Kind::Error || answer.kind == Kind::Death)) {
            knows_passes_ = false;
        } else {
            return answer;
        }
        end_process();
    }
}

std::vector<Move> Manager::swap2_in(const Game& game, const Question& question) {
    const auto ask_for_stones = [&] {
        start_game(game.variant(), question.stop);
        return ask("SWAP2BOARD\n" + lines_of(listing_of(game, false), size_, wants_swap2_owners_), question,
                   true);
    };
    const int laid = game.board().stone_count();
    Answer answer = ask_for_stones();
    // Rapfi reads these lines as it does BOARD's.
    if (answer.kind == Kind::Error && laid > 0 && !std::exchange(wants_swap2_owners_, true)) {
        end_process();
        answer = ask_for_stones();
    }
    if (answer.is_refusal()) fail(Code::RefusesRules, "does not play swap2", answer);
    if (answer.kind == Kind::Swap && laid > 0) return {};
    Game after = without_opening_rule(game);
    std::vector<Move> stones = legal_moves_in(answer, after);
    const bool fits =
        laid == 0 ? stones.size() == 3 : stones.size() == 1 || (laid == 3 && stones.size() == 2);
    const bool lays_a_pass = stones.size() > 1 && std::ranges::count(stones, pass_move) > 0;
    if (!fits || lays_a_pass) fail(Code::IllegalMove, "made no legal move", answer);
    return stones;
}

/// Plays them in `game`.
std::vector<Move> Manager::legal_moves_in(const Answer& answer, Game& game) {
    if (answer.kind == Kind::Death) fail(Code::WentSilent, "has crashed", answer);
    if (answer.kind == Kind::Silence) fail(Code::WentSilent, "has stalled", answer);
    const auto moves = answer.kind == Kind::Points ? moves_in(answer.rest, size_) : std::nullopt;
    if (!moves) fail(Code::IllegalMove, "made no legal move", answer);
    for (const Move& move : *moves) {
        if (game.play(action_for(move))) fail(Code::IllegalMove, "made no legal move", answer);
    }
    return *moves;
}

Answer Manager::ask(const std::string& request, const Question& question, bool heeds_unknown) {
    send(fmt::format("INFO timeout_turn {}\nINFO time_left {}\n{}", question.turn_time.count(),
                     question.time_left.count(), request));
    board_is_empty_ = false;
    after_its_move_.reset();
    const auto deadline = steady_clock::now() + question.turn_time + terms_.grace;
    owed_ = Kind::Points;
    while (steady_clock::now() < deadline) {
        Answer answer =
            await(std::chrono::ceil<Millis>(deadline - steady_clock::now()), question, heeds_unknown);
        if (answer.kind == Kind::Suggestion) send("PLAY " + fit_to_show(answer.rest) + '\n');
        if (answer.kind == Kind::Suggestion || answer.kind == Kind::Ok) continue;
        has_just_moved_ = true;
        return answer;
    }
    return {Kind::Silence, {}, {}};
}

/// Some engines answer UNKNOWN to INFO, so that counts only after a command which they need not know.
Answer Manager::await(Millis patience, const Question& question, bool heeds_unknown) {
    const auto deadline = steady_clock::now() + patience;
    for (auto now = steady_clock::now(); now < deadline; now = steady_clock::now()) {
        if (question.stop.stop_requested()) call_off();
        const auto line = engine_->line(std::min(deadline, now + between_looks_at_stop));
        if (!line && engine_->is_gone()) return {Kind::Death, {}, {}};
        if (!line) continue;
        auto answer = answer_in(*line);
        if (answer && (heeds_unknown || answer->kind != Kind::Unknown)) return std::move(*answer);
        if (question.hear) question.hear(*line);
    }
    return {Kind::Silence, {}, {}};
}

/// The process is kept if what it owes comes at once.
void Manager::call_off() {
    if (owed_ == Kind::Points && knows_yixin_) send("YXSTOP\n");
    if (!owed_ || await(time_to_stop, {}, false).kind != owed_) end_process();
    has_just_moved_ = true;
    throw Stopped();
}

void Manager::send(const std::string& lines) {
    let_settle();
    engine_->send(lines);
}

void Manager::let_settle() {
    if (std::exchange(has_just_moved_, false) && engine_) engine_->let_settle();
}

std::chrono::nanoseconds Manager::cpu_time() const {
    return engine_ ? engine_->cpu_time() : std::chrono::nanoseconds{};
}

void Manager::end_process() {
    if (engine_) engine_->kill();
    engine_.reset();
}

void Manager::fail(Code code, const std::string& clause, const Answer& answer) {
    end_process();
    const std::string said =
        answer.is_missing() ? "" : fmt::format(": it answered {:?}", fit_to_show(answer.line));
    throw EngineError("the engine " + clause + said,
                      {code, fit_to_show(answer.is_refusal() ? answer.rest : answer.line)});
}

}  // namespace gomoku::gomocup
