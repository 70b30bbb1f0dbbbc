#include <set>

#include "tests/common/rules/naive_referee.hpp"
#include "tests/common/rules/property.hpp"
#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

struct Crowd {
    Position position;
    std::vector<Point> gaps;  ///< A few of the free points among the stones.
};

/// Stones packed into one patch, at an edge or not, since scattered ones make no rows.
Crowd pick_crowd(const Variant& variant, int black_percent, int white_percent) {
    Crowd crowd{Position(variant.rules, variant.size)};
    const int side = std::min(8, variant.size);
    const Point corner{pick(0, variant.size - side), pick(0, variant.size - side)};
    const auto rolls =
        *rc::gen::container<std::vector<int>>(side * side, rc::gen::resize(100, rc::gen::inRange(0, 100)));
    for (int i = 0; i < side * side; ++i) {
        const Point point = corner + Point{i % side, i / side};
        if (rolls[i] < black_percent + white_percent) {
            crowd.position.place(point, rolls[i] < black_percent ? Colour::Black : Colour::White);
        } else if (rolls[i] % 4 == 0) {
            crowd.gaps.push_back(point);
        }
    }
    return crowd;
}

Action pick_action(const Game& game) {
    const std::optional<Zone> zone = game.turn().zone();
    const int reach = std::min(zone && zone->inside ? zone->radius : 4, game.board().size() / 2);
    const auto near_centre = [&] {
        return game.board().centre() + Point{pick(-reach, reach), pick(-reach, reach)};
    };
    const Step step = game.turn().step();
    if (step == Step::Play || step == Step::Lay)
        return pick(0, 5) == 0 ? Action(Pass{}) : Place{near_centre()};
    if (step == Step::KeepOneProposal) return Keep{pick_from(game.proposals())};
    if (step == Step::DeclareCount) return Declare{pick(1, 2)};
    if (step == Step::ProposeFifths) return Propose{points(pick(0, 1) == 0 ? "a1" : "a1 b3")};
    if (pick(0, 1) == 0) return TakeColour{pick(0, 1) == 0 ? Colour::Black : Colour::White};
    return step == Step::PickOrPropose ? Action(Propose{points("a1 a2 a3 a4 a5 b2 b3 b4 b5 c1")}) : AddTwo{};
}

Variant pick_variant_with_opening() {
    Variant variant = pick_variant();
    variant.opening = pick_from(openings());
    if (why_unplayable(variant)) variant.opening = Opening::Free;
    return variant;
}

Action image_of(Action action, int symmetry, int size) {
    if (auto* place = std::get_if<Place>(&action)) place->at = transformed(place->at, symmetry, size);
    if (auto* keep = std::get_if<Keep>(&action)) keep->at = transformed(keep->at, symmetry, size);
    if (auto* proposal = std::get_if<Propose>(&action)) {
        for (Point& point : proposal->points) point = transformed(point, symmetry, size);
    }
    return action;
}

TEST(RulesProperty, UndoRestoresEverything) {
    EXPECT_TRUE(always([] {
        Game game(pick_variant_with_opening());
        std::vector<Game> earlier;
        for (int tries = pick(0, 50); tries > 0; --tries) {
            earlier.push_back(game);
            if (game.play(pick_action(game))) earlier.pop_back();
        }
        for (; !earlier.empty(); earlier.pop_back()) {
            game.undo();
            RC_ASSERT(game == earlier.back());
        }
    }));
}

TEST(RulesProperty, AGameGivesBackTheActionsThatItTook) {
    EXPECT_TRUE(always([] {
        Game game(pick_variant_with_opening());
        std::vector<Action> taken;
        for (int tries = 0; tries < 50; ++tries) {
            const Action action = pick_action(game);
            if (!game.play(action)) taken.push_back(action);
        }
        RC_ASSERT(game.actions() == taken);
        RC_ASSERT(game.moves().size() + game.choices().size() == taken.size());
    }));
}

TEST(RulesProperty, AMirroredGameGoesTheSameWay) {
    EXPECT_TRUE(always([] {
        Game game(pick_variant_with_opening());
        Game image = game;
        const int symmetry = pick(1, symmetry_count - 1);
        for (int tries = 0; tries < 50 && !game.ending(); ++tries) {
            const Action action = pick_action(game);
            RC_ASSERT(game.play(action) == image.play(image_of(action, symmetry, game.board().size())));
            RC_ASSERT(game.turn() == image.turn());
            RC_ASSERT(game.ending().has_value() == image.ending().has_value());
        }
    }));
}

TEST(RulesProperty, RulingsDoNotChangeUnderTheEightSymmetries) {
    EXPECT_TRUE(always([] {
        const Variant variant = pick(0, 1) == 0 ? Variant{Rules::Renju} : pick_variant();
        const auto [position, gaps] = pick_crowd(variant, pick(25, 55), 12);
        for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
            Position image(variant.rules, variant.size);
            for (int i = 0; i < variant.size * variant.size; ++i) {
                const Point point = position.board().point_at(i);
                if (const auto stone = position.board().at(point))
                    image.place(transformed(point, symmetry, variant.size), *stone);
            }
            for (const Point gap : gaps) {
                const Point moved = transformed(gap, symmetry, variant.size);
                RC_ASSERT(position.foul(gap, Colour::Black) == image.foul(moved, Colour::Black));
                RC_ASSERT(position.winning_line(gap, Colour::Black).empty() ==
                          image.winning_line(moved, Colour::Black).empty());
            }
        }
    }));
}

TEST(RulesProperty, TheWinTableAgreesWithAPlainScan) {
    std::set<Rules> won_under;
    EXPECT_TRUE(always([&] {
        const Variant variant = pick_variant();
        const int black = pick(15, 60);
        const auto [position, gaps] = pick_crowd(variant, black, 75 - black);
        const WinTable& table = position.win_table();
        for (const Point gap : gaps) {
            for (const Colour colour : {Colour::Black, Colour::White}) {
                const bool wins =
                    naive::wins(variant.rules, naive::with_stone(position.board(), gap, colour), gap);
                RC_ASSERT(position.winning_line(gap, colour).empty() != wins);
                if (wins) won_under.insert(variant.rules);
                for (const int index : table.windows_through(gap)) {
                    const auto [start, step] = table.window(index);
                    int stones = 0;
                    for (int i = 0; i < position.rules().line_length; ++i)
                        stones += position.board().has(start + step * i, colour) ? 1 : 0;
                    RC_ASSERT(table.count(index, colour) == stones);
                }
            }
        }
    }));
    EXPECT_EQ(won_under.size(), rule_sets().size()) << "the positions are too tame to test much";
}

TEST(RulesProperty, TheRenjuRefereeAgreesWithANaiveOne) {
    std::set<std::optional<Foul>> rulings;
    EXPECT_TRUE(always([&] {
        const auto [position, gaps] = pick_crowd({Rules::Renju, pick(9, 15)}, pick(20, 50), pick(0, 10));
        for (const Point gap : gaps) {
            const std::optional<Foul> expected = naive::foul(position.board(), gap);
            RC_ASSERT(position.foul(gap, Colour::Black) == expected);
            rulings.insert(expected);
        }
    }));
    EXPECT_EQ(rulings.size(), 4U) << "the positions are too tame to test much";
}

}  // namespace
}  // namespace gomoku::testing
