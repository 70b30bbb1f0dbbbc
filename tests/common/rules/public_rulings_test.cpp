#include <algorithm>
#include <map>

#include "tests/common/rules/support.hpp"
#include "tests/support/public_data.hpp"

namespace gomoku::testing {
namespace {

using PublicRulings = PublicData;
using nlohmann::json;

Rules rules_in(const json& line) {
    return parse_rules(line.value("rules", "renju")).value();
}

Position position_in(const json& line) {
    return position_with(rules_in(line), joined(line["black"]), joined(line["white"]), line["size"]);
}

std::string winner_of(const Game& game) {
    return game.ending() && game.ending()->winner ? std::string(id_of(*game.ending()->winner)) : "nobody";
}

TEST_F(PublicRulings, ForbiddenPoints) {
    using Fouls = std::map<std::string, std::string>;
    for (const json& line : json_lines("rules/renju_forbidden.jsonl")) {
        SCOPED_TRACE(line.dump());
        Fouls found;
        for (const ForbiddenPoint& point : position_in(line).forbidden_points())
            found[to_text(point.at)] = id_of(point.foul);
        EXPECT_EQ(found, line["forbidden"].get<Fouls>());
        for (const json& legal : line["false_three_points"]) EXPECT_FALSE(found.contains(legal));
    }
}

TEST_F(PublicRulings, DisputedPoints) {
    for (const json& line : json_lines("rules/renju_disputed.jsonl")) {
        EXPECT_EQ(position_in(line).foul(at(line["point"]), Colour::Black).has_value(), line["forbidden"])
            << line;
    }
}

TEST_F(PublicRulings, WinningLines) {
    for (const json& line : json_lines("rules/winning_lines.jsonl")) {
        const Colour side = parse_colour(line["side"].get<std::string>()).value();
        EXPECT_NE(position_in(line).winning_line(at(line["move"]), side).empty(), line["wins"]) << line;
    }
}

TEST_F(PublicRulings, GomocupGames) {
    for (json line : json_lines("games/gomocup.jsonl")) {
        SCOPED_TRACE(line["file"]);
        const std::string end = line["end"];
        const Point last = at(line["moves"].back());
        line["moves"].erase(line["moves"].size() - 1);
        Game game = game_after({rules_in(line), line["size"]}, joined(line["moves"]));
        const bool forfeit = end == "last-move-on-occupied-point";
        EXPECT_EQ(game.play(Place{last}), forfeit ? std::optional(Refusal::Occupied) : std::nullopt);

        const bool won = end == "five" || end == "overline-win";
        ASSERT_EQ(winner_of(game), won ? line["result"].get<std::string>() : "nobody");
        EXPECT_EQ(game.ending().has_value(), won || game.board().full());
        EXPECT_EQ(won && game.ending()->line.size() > 5, end == "overline-win");
        for (const json& block : line.value("forbidden_block", json::array())) {
            EXPECT_EQ(game.check(Place{at(block)}), Refusal::Forbidden);
            EXPECT_FALSE(game.position().winning_line(at(block), Colour::White).empty());
        }
    }
}

/// A turn of the data: "swap" takes Black, two stones are added, and a single stone implies White.
void play_swap2_turn(Game& game, std::string turn) {
    if (turn == "swap") {
        ASSERT_EQ(game.play(TakeColour{Colour::Black}), std::nullopt);
        return;
    }
    std::ranges::replace(turn, ',', ' ');
    if (const Step step = game.turn().step(); step != Step::Play && step != Step::Lay) {
        ASSERT_EQ(game.play(points(turn).size() == 2 ? Action(AddTwo{}) : TakeColour{Colour::White}),
                  std::nullopt);
    }
    play(game, turn);
}

TEST_F(PublicRulings, Swap2Games) {
    int fives = 0;
    for (const json& line : json_lines("games/swap2.jsonl")) {
        SCOPED_TRACE(line["turns"].dump());
        Game game({rules_in(line), line["size"], Opening::Swap2});
        Side side = Side::First;
        for (const json& turn : line["turns"]) {
            ASSERT_EQ(game.turn().side(), side) << turn;
            play_swap2_turn(game, turn);
            side = other(side);
        }
        EXPECT_EQ(winner_of(game), line["five_by"].is_null() ? "nobody" : line["five_by"].get<std::string>());
        fives += winner_of(game) == "nobody" ? 0 : 1;
    }
    EXPECT_EQ(fives, 18);
}

}  // namespace
}  // namespace gomoku::testing
