#include <tuple>

#include "tests/common/rules/support.hpp"

namespace gomoku::testing {
namespace {

using Asked = std::tuple<Side, Step, Colour>;

/// Who acts, how, and the next stone's colour.
Asked asked(const Game& game) {
    return {game.turn().side(), game.turn().step(), game.turn().next_stone()};
}

void act(Game& game, const Action& action) {
    ASSERT_EQ(game.play(action), std::nullopt);
}

Game opened(Opening opening, const std::string& text = "") {
    return game_after({Rules::Renju, 15, opening}, text);
}

/// Expects the zone's edge to run between the two points.
void expect_edge(const Game& game, const char* allowed, const char* refused) {
    EXPECT_EQ(game.check(Place{at(allowed)}), std::nullopt) << allowed;
    EXPECT_EQ(game.check(Place{at(refused)}), Refusal::OutsideZone) << refused;
}

TEST(Opening, ProSendsTheThirdStoneAway) {
    for (const Opening opening : {Opening::Pro, Opening::LongPro}) {
        expect_edge(opened(opening), "h8", "h9");
        EXPECT_FALSE(opened(opening, "h8").turn().zone());
        EXPECT_FALSE(opened(opening, "h8 h9 a1").turn().zone());
        EXPECT_EQ(asked(opened(opening, "h8 h9 a1")), Asked(Side::Second, Step::Play, Colour::White));
    }
    expect_edge(opened(Opening::Pro, "h8 h9"), "k8", "j10");
    expect_edge(opened(Opening::LongPro, "h8 h9"), "h4", "e5");
}

TEST(Opening, YamaguchiAndSoosyrvHaveOnePlayerLayThreeStonesNearTheCentre) {
    for (const Opening opening : {Opening::Yamaguchi, Opening::Soosyrv8}) {
        expect_edge(opened(opening), "h8", "h9");
        expect_edge(opened(opening, "h8"), "i9", "j8");
        expect_edge(opened(opening, "h8 i9"), "f6", "k8");
        EXPECT_EQ(asked(opened(opening, "h8 i9")), Asked(Side::First, Step::Lay, Colour::Black));
        EXPECT_TRUE(why_unplayable({Rules::Renju, 16, opening}));
    }
}

TEST(Opening, YamaguchiDeclaresBeforeItsOneSwap) {
    for (const Colour taken : {Colour::Black, Colour::White}) {
        const Side black = taken == Colour::Black ? Side::Second : Side::First;
        Game game = opened(Opening::Yamaguchi, "h8 i9 i7");
        EXPECT_EQ(asked(game), Asked(Side::First, Step::DeclareCount, Colour::White));
        EXPECT_EQ(game.options().size(), most_proposals);
        EXPECT_EQ(game.check(Declare{0}), Refusal::WrongStep);
        EXPECT_EQ(game.check(Declare{most_proposals + 1}), Refusal::WrongStep);
        act(game, Declare{3});
        EXPECT_EQ(asked(game), Asked(Side::Second, Step::PickColour, Colour::White));
        act(game, TakeColour{taken});
        EXPECT_EQ(asked(game), Asked(other(black), Step::Play, Colour::White));
        EXPECT_FALSE(game.may_pass());
        act(game, Place{at("a1")});
        EXPECT_EQ(asked(game), Asked(black, Step::ProposeFifths, Colour::Black));
        EXPECT_EQ(game.check(Place{at("g9")}), Refusal::WrongStep);
        EXPECT_EQ(game.check(TakeColour{Colour::White}), Refusal::WrongStep);
        EXPECT_EQ(game.check(Propose{points("g9 j6")}), Refusal::WrongProposalCount);
        act(game, Propose{points("g9 j6 h7")});
        EXPECT_EQ(asked(game), Asked(other(black), Step::KeepOneProposal, Colour::Black));
        act(game, Keep{at("j6")});
        EXPECT_EQ(asked(game), Asked(other(black), Step::Play, Colour::White));
        EXPECT_TRUE(game.may_pass());
        act(game, Place{at("g9")});
        EXPECT_EQ(asked(game), Asked(black, Step::Play, Colour::Black));
        EXPECT_EQ(game.choices(),
                  (std::vector<OpeningChoice>{
                      {3, Declare{3}}, {3, TakeColour{taken}}, {4, Propose{points("g9 j6 h7")}}}));
        EXPECT_EQ(game.actions(),
                  (std::vector<Action>{Place{at("h8")}, Place{at("i9")}, Place{at("i7")}, Declare{3},
                                       TakeColour{taken}, Place{at("a1")}, Propose{points("g9 j6 h7")},
                                       Keep{at("j6")}, Place{at("g9")}}));
    }
}

TEST(Opening, SoosyrvSwapsBeforeAndAfterTheFourthStone) {
    for (const Colour first : {Colour::Black, Colour::White}) {
        for (const Colour second : {Colour::Black, Colour::White}) {
            Game game = opened(Opening::Soosyrv8, "h8 h9 h7");
            EXPECT_EQ(asked(game), Asked(Side::Second, Step::PickColour, Colour::White));
            act(game, TakeColour{first});
            const Side layer = first == Colour::White ? Side::Second : Side::First;
            EXPECT_EQ(asked(game), Asked(layer, Step::Lay, Colour::White));
            EXPECT_FALSE(game.turn().zone());
            act(game, Place{at("h6")});
            EXPECT_EQ(asked(game), Asked(layer, Step::DeclareCount, Colour::Black));
            EXPECT_EQ(game.check(Declare{9}), Refusal::WrongStep);
            act(game, Declare{2});
            EXPECT_EQ(asked(game), Asked(other(layer), Step::PickColour, Colour::Black));
            act(game, TakeColour{second});
            const Side black = second == Colour::Black ? other(layer) : layer;
            EXPECT_EQ(asked(game), Asked(black, Step::ProposeFifths, Colour::Black));
            EXPECT_EQ(game.check(Propose{points("g8 i7")}), Refusal::SymmetricProposals);
            act(game, Propose{points("g8 g9")});
            act(game, Keep{at("g9")});
            EXPECT_EQ(asked(game), Asked(other(black), Step::Play, Colour::White));
            EXPECT_EQ(game.turn().colour_of(black), Colour::Black);
        }
    }
}

TEST(Opening, SwapLetsTheSecondPlayerPick) {
    EXPECT_EQ(asked(opened(Opening::Swap, "a1")), Asked(Side::First, Step::Lay, Colour::White));
    EXPECT_EQ(opened(Opening::Swap, "a1 b1").check(TakeColour{Colour::Black}), Refusal::WrongStep);
    Game game = opened(Opening::Swap, "a1 b1 c1");
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::PickColour, Colour::White));
    EXPECT_EQ(game.turn().colour_of(Side::First), std::nullopt);
    EXPECT_EQ(game.check(Place{at("h8")}), Refusal::WrongStep);
    EXPECT_EQ(game.check(AddTwo{}), Refusal::WrongStep);

    act(game, TakeColour{Colour::White});
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Play, Colour::White));
    game.undo();
    act(game, TakeColour{Colour::Black});
    EXPECT_EQ(asked(game), Asked(Side::First, Step::Play, Colour::White));
    EXPECT_EQ(game.turn().colour_of(Side::Second), Colour::Black);
    play(game, "h8");
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Play, Colour::Black));
}

TEST(Opening, Swap2MayHandTheChoiceBack) {
    Game game = opened(Opening::Swap2, "h8 h9 i9");
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::PickOrAddTwo, Colour::White));
    EXPECT_EQ(game.check(TakeColour{Colour::Black}), std::nullopt);
    act(game, AddTwo{});
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Lay, Colour::White));
    EXPECT_EQ(game.check(Pass{}), Refusal::WrongStep);
    play(game, "a1");
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Lay, Colour::Black));
    play(game, "a2");
    EXPECT_EQ(asked(game), Asked(Side::First, Step::PickColour, Colour::White));
    EXPECT_EQ(game.check(AddTwo{}), Refusal::WrongStep);
    EXPECT_EQ(game.turn().colour_of(Side::First), std::nullopt);

    act(game, TakeColour{Colour::Black});
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Play, Colour::White));
    game.undo();
    act(game, TakeColour{Colour::White});
    EXPECT_EQ(asked(game), Asked(Side::First, Step::Play, Colour::White));
    EXPECT_EQ(game.moves(), moves("h8 h9 i9 a1 a2"));
}

/// Four stones, with no swap.
Game taraguchi_after(const std::string& text) {
    Game game = opened(Opening::Taraguchi10);
    for (const Point point : points(text)) {
        if (!game.history().empty()) act(game, TakeColour{game.turn().next_stone()});
        act(game, Place{point});
    }
    return game;
}

TEST(Taraguchi, EachOfFiveStonesHasItsZoneAndMayBeSwapped) {
    const std::vector<Point> inside = points("h8 i9 f10 k5 d4");
    const std::vector<const char*> outside{"h9", "j8", "e8", "h4", "c8"};
    Game game = opened(Opening::Taraguchi10);
    // Every swap is taken, so the first player lays all five stones.
    for (std::size_t i = 0; i < inside.size(); ++i) {
        const Colour colour = i % 2 == 0 ? Colour::Black : Colour::White;
        EXPECT_EQ(asked(game), Asked(Side::First, Step::Lay, colour));
        expect_edge(game, to_text(inside[i]).c_str(), outside[i]);
        act(game, Place{inside[i]});
        EXPECT_EQ(asked(game),
                  Asked(Side::Second, i == 3 ? Step::PickOrPropose : Step::PickColour, other(colour)));
        EXPECT_EQ(game.check(Place{at("g8")}), Refusal::WrongStep);
        EXPECT_EQ(game.check(Propose{}), i == 3 ? Refusal::WrongProposalCount : Refusal::WrongStep);
        act(game, TakeColour{colour});
    }
    EXPECT_EQ(asked(game), Asked(Side::First, Step::Play, Colour::White));
    play(game, "a1");
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Play, Colour::Black));
}

TEST(Taraguchi, WhiteKeepsOneOfTenAndPlaysTheSixth) {
    Game game = taraguchi_after("h8 h9 j10 g7");
    EXPECT_EQ(asked(game), Asked(Side::First, Step::PickOrPropose, Colour::Black));
    const std::vector<Point> ten = points("a1 a2 a3 a4 a5 a6 a7 a8 a9 o1");
    act(game, Propose{ten});
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::KeepOneProposal, Colour::Black));
    EXPECT_TRUE(std::ranges::equal(game.proposals(), ten));
    EXPECT_EQ(game.check(Keep{at("b1")}), Refusal::NotProposed);
    EXPECT_EQ(game.check(Place{at("a1")}), Refusal::WrongStep);
    EXPECT_EQ(game.check(TakeColour{Colour::Black}), Refusal::WrongStep);

    act(game, Keep{at("a3")});
    EXPECT_TRUE(game.board().has(at("a3"), Colour::Black));
    EXPECT_TRUE(game.proposals().empty());
    EXPECT_EQ(asked(game), Asked(Side::Second, Step::Play, Colour::White));
    play(game, "o15");
    EXPECT_EQ(asked(game), Asked(Side::First, Step::Play, Colour::Black));
    EXPECT_EQ(game.moves(), moves("h8 h9 j10 g7 a3 o15"));
}

TEST(Taraguchi, ProposalsMustBeTenFreeAndUnalike) {
    const auto propose = [](const char* stones, const std::string& tenth) {
        return taraguchi_after(stones).check(Propose{points("a1 a2 a3 a4 a5 a6 a7 a8 a9 " + tenth)});
    };
    EXPECT_EQ(propose("h8 h9 j10 g7", ""), Refusal::WrongProposalCount);
    EXPECT_EQ(propose("h8 h9 j10 g7", "b1 b2"), Refusal::WrongProposalCount);
    EXPECT_EQ(propose("h8 h9 j10 g7", "h8"), Refusal::Occupied);
    EXPECT_EQ(propose("h8 h9 j10 g7", "p1"), Refusal::OffBoard);
    EXPECT_EQ(propose("h8 h9 j10 g7", "a1"), Refusal::SymmetricProposals);
    EXPECT_EQ(propose("h8 h9 h10 h7", "o1"), Refusal::SymmetricProposals);
    EXPECT_EQ(propose("h8 h9 h10 h7", "a15"), std::nullopt);
    EXPECT_EQ(propose("h8 i9 j10 g7", "b1"), Refusal::SymmetricProposals);
    EXPECT_EQ(propose("h8 h9 i9 i8", "b1"), Refusal::SymmetricProposals);  // The white stones change places.
    EXPECT_EQ(propose("h8 h9 i8 g8", "o1"), std::nullopt);  // Alike only if colours are ignored.
}

TEST(Taraguchi, AMirrorOrTurnNeedNotKeepTheCentre) {
    const auto alike = [](const char* stones, const char* pair) {
        return any_two_symmetric(taraguchi_after(stones).board(), points(pair));
    };
    for (const char* pair : {"g8 i8", "g8 g7", "g8 i7", "h10 h5", "a1 a14"})
        EXPECT_TRUE(alike("h8 h9 h7 h6", pair)) << pair;
    for (const char* pair : {"g8 g9", "g7 g9", "a1 a15"}) EXPECT_FALSE(alike("h8 h9 h7 h6", pair)) << pair;

    // A mirror between two columns, a diagonal one beside the centre, and a half turn.
    EXPECT_TRUE(alike("h8 h9 i8 i9", "g8 j8"));
    EXPECT_TRUE(alike("h8 h9 i7 j7", "g8 i6"));
    EXPECT_TRUE(alike("h8 h9 i8 i7", "g7 j9"));
    EXPECT_FALSE(alike("h8 h9 i8 i7", "g7 j7"));
    // This mirror exchanges the colours.
    EXPECT_FALSE(alike("h8 h9 i8 i9", "g8 g9"));
}

TEST(Taraguchi, SymmetricProposalsAreRefusedInPlayAndKeptInAStoredGame) {
    Game game = taraguchi_after("h8 h9 h7 h6");
    const Propose mirrored{points("g8 g7 f8 f7 g9 g6 f9 f6 g10 g5")};
    EXPECT_EQ(game.play(mirrored), Refusal::SymmetricProposals);
    EXPECT_EQ(game.replay(Propose{points("h8 g7 f8 f7 g9 g6 f9 f6 g10 g5")}), Refusal::Occupied);
    ASSERT_EQ(game.replay(mirrored), std::nullopt);
    act(game, Keep{at("g7")});
    EXPECT_EQ(game.moves(), moves("h8 h9 h7 h6 g7"));
}

}  // namespace
}  // namespace gomoku::testing
