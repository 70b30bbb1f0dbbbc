#include "common/coach/review.hpp"

#include <algorithm>

#include "common/coach/threats.hpp"

namespace gomoku::coach {
namespace {

constexpr int most_alternatives = 4;
/// If a move turns out this much worse than the search expected, a better one is searched for.
constexpr double surprise = 0.1;
constexpr double far_behind = 0.1;
constexpr std::size_t longest_expected = 5;

/// The move and what follows it, as far as is worth showing.
std::vector<Point> line_from(const Move& move, std::vector<Point> rest) {
    if (!move) return {};
    rest.insert(rest.begin(), *move);
    rest.resize(std::min(rest.size(), longest_expected));
    return rest;
}

/// An alternative is measured as the played move was, from the position after it, so that the two compare.
void find_better_move(const Ply& ply, Analyst& analyst, Assessment candidate, Findings& found) {
    std::vector<Point> untried = ply.before.board().free_points();
    if (ply.move) std::erase(untried, *ply.move);
    // A chance of 0 says that every move loses, so it stands only once the search has no hope in any other.
    for (int tries = 0; candidate.best && (tries < most_alternatives || found.best_chance == 0); ++tries) {
        const bool played = candidate.best == ply.move;
        const Assessment reply = played ? Assessment{} : analyst.assess(after(ply.before, candidate.best));
        const double chance = played ? found.win_chance : 1 - reply.win_chance;
        if (chance > found.best_chance) {
            found.best = candidate.best;
            found.best_chance = chance;
            found.best_line = line_from(candidate.best, reply.line);
        }
        const bool refuted = chance == 0 && candidate.win_chance > 0;
        if (!refuted && chance > candidate.win_chance - surprise) break;
        std::erase(untried, *candidate.best);
        candidate = analyst.best_among(ply.before, untried);
        if (candidate.win_chance <= found.best_chance) break;
    }
}

/// The solver names one five or one open four where there may be two.
bool is_as_quick(const Ply& ply, const engine::ForcedWin& win) {
    const Game next = after(ply.before, ply.move);
    if (next.ending()) return true;
    const std::vector<Threat> made = threats_of(next.position(), ply.colour());
    return moves_in(win) > 1 && made.size() > 1 && made.front().kind == Threat::Kind::Four;
}

/// `reply` is the opponent's view of the position after the move.
Findings examine(const Ply& ply, const Assessment& reply, Analyst& analyst) {
    const double chance = 1 - reply.win_chance;
    Findings found{.win_chance = chance, .best_chance = chance, .best = ply.move, .allowed = reply.win};
    found.expected = reply.line;
    found.expected.resize(std::min(reply.line.size(), longest_expected));
    found.best_line = line_from(ply.move, reply.line);
    const Assessment here = analyst.assess(ply.before);
    found.had = here.win;
    if (ply.opening) return found;
    if (here.win_chance == 1) {
        found.best = chance == 1 && here.win && is_as_quick(ply, *here.win) ? ply.move : here.best;
        found.best_chance = 1;
        if (found.best != ply.move) found.best_line = here.line;
        if (found.best == ply.move) found.win_chance = 1;
        return found;
    }
    find_better_move(ply, analyst, here, found);
    // If every move loses, the best is the one that resists longest.
    if (found.best_chance == 0) {
        found.best = here.best;
        found.best_line = here.line;
    }
    return found;
}

bool leads_to(const Ply& ply, const Ply& next) {
    return next.colour() != ply.colour() && after(ply.before, ply.move).board() == next.before.board();
}

std::optional<std::size_t> find_decisive_move(std::span<const Ply> plies,
                                              const std::vector<ReviewedMove>& moves, Colour loser) {
    // This is the last fault made before the game was as good as lost, or else the first fault.
    std::optional<std::size_t> losing;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (plies[i].colour() != loser || moves[i].judged.verdict < Verdict::Inaccuracy) continue;
        if (!losing || moves[i].found.best_chance >= least_hope) losing = i;
    }
    return losing;
}

/// The engine says who was winning at the end, but only the result or the board says who won.
void conclude(std::span<const Ply> plies, const std::optional<records::Result>& stated, Review& done) {
    using Outcome = records::Result::Outcome;
    const Ply& last = plies.back();
    const double chance = done.moves.back().found.win_chance;
    if (chance >= far_behind && chance <= 1 - far_behind) return;
    const Colour ahead = chance < far_behind ? other(last.colour()) : last.colour();
    const bool has_result = stated && stated->outcome != Outcome::Void;
    if (has_result && stated->outcome != records::win_for(ahead).outcome) {
        done.unrewarded = ahead;
        return;
    }
    done.was_lost = has_result || last.is_foul() || after(last.before, last.move).ending();
    done.decisive_move = find_decisive_move(plies, done.moves, other(ahead));
}

}  // namespace

Review review(std::span<const Ply> plies, const std::optional<records::Result>& stated, Analyst& analyst,
              const std::function<void(std::size_t)>& progress) {
    if (plies.empty()) return {};
    std::vector<ReviewedMove> moves(plies.size());
    // Backwards, so that each position is judged knowing what came of it.
    for (std::size_t i = plies.size(); i-- > 0;) {
        const Ply& ply = plies[i];
        Assessment reply{.win_chance = 1};
        if (i + 1 < plies.size() && leads_to(ply, plies[i + 1])) {
            const Findings& next = moves[i + 1].found;
            reply = {.win_chance = next.best_chance, .win = next.had, .line = next.best_line};
        } else if (!ply.is_foul()) {
            reply = analyst.assess(after(ply.before, ply.move));
        }
        moves[i].found = examine(ply, reply, analyst);
        if (analyst.stopped()) return {};
        if (progress) progress(plies.size() - i);
    }
    for (std::size_t i = 0; i < plies.size(); ++i) {
        Findings& found = moves[i].found;
        // A proof covers every defence, even one that the search thought well of.
        if (i > 0 && moves[i - 1].found.win_chance == 1 && leads_to(plies[i - 1], plies[i]))
            found.win_chance = found.best_chance = 0;
        moves[i].judged = judge(plies[i], found);
    }
    Review done{std::move(moves)};
    conclude(plies, stated, done);
    return done;
}

}  // namespace gomoku::coach
