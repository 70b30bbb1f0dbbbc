#include "client/session/rooms/board_input.hpp"
#include "client/session/rooms/table_actions.hpp"
#include "tests/client/session/scripted_server.hpp"

namespace gomoku::client {
namespace {

class TableTest : public SessionTest {
protected:
    TableTest() {
        server.greet();
        server.reply(server.sent("join_room"), proto::reply::Joined{state, 0});
    }

    const RoomView& view() {
        ++state.game->rev;
        server.event(proto::event::Room{state});
        input.follow(*room.view());
        return *room.view();
    }
    TableActions actions() {
        const RoomView& current = view();
        return actions_in(current, current);
    }
    std::optional<PointProblem> pick(Point at, bool confirm = false) {
        return input.pick(room, at, confirm, now);
    }

    proto::Snapshot state = game_after({Point{7, 7}, Point{7, 8}}, 3);
    Room& room = session.rooms().join("ROOM42");
    BoardInput input;
};

TEST_F(TableTest, ATakebackNeedsAnOwnMoveInAnUnratedGame) {
    EXPECT_EQ(actions().takeback, Availability::Now);
    state.offers = {{0, proto::OfferKind::Takeback}};
    EXPECT_EQ(actions().takeback, Availability::Asked);
    state.offers.clear();
    state.settings.moves = {Point{7, 7}};
    EXPECT_EQ(actions().takeback, Availability::NotNow);
    state.settings.rated = true;
    EXPECT_EQ(actions().takeback, Availability::Never);
}

TEST_F(TableTest, ARematchNeedsAnOpponentAndAcceptsTheirOffer) {
    EXPECT_EQ(actions().rematch, Availability::NotNow);
    state.game->result = anas_win();
    state.offers = {{1, proto::OfferKind::Rematch}};
    EXPECT_EQ(actions().rematch, Availability::Now);
    EXPECT_EQ(actions().resign, Availability::NotNow);
    EXPECT_EQ(offer_to_answer(view()), state.offers[0]);
    room.ask_for_rematch();
    EXPECT_EQ(server.sent("answer")["accept"], true);
    state.seats[1]->connected = false;
    EXPECT_EQ(actions().rematch, Availability::NotNow);
    state.seats[1].reset();
    EXPECT_EQ(actions().rematch, Availability::NotNow);
}

TEST_F(TableTest, HelpIsOnlyForAPlayerAgainstTheComputer) {
    EXPECT_FALSE(offers_help(view()));
    state.settings.bot = "casual";
    EXPECT_TRUE(offers_help(view()));
    EXPECT_FALSE(offers_help(RoomView::from(state, std::nullopt, now).value()));
}

TEST_F(TableTest, APointThatCannotBePlayedSaysWhyAndSendsNothing) {
    state.game->turn->forbidden = {{Point{1, 1}}};
    state.game->turn->zone = {{Point{2, 2}}};
    input.look_at(view(), 1);
    EXPECT_EQ(pick({2, 2}), PointProblem::LookingBack);
    input.escape();
    EXPECT_EQ(pick({1, 1}), PointProblem::Forbidden);
    EXPECT_EQ(pick({3, 3}), PointProblem::OutsideZone);
    state.game->turn->seat = 1;
    view();
    EXPECT_EQ(pick({2, 2}), PointProblem::NotYourTurn);
    EXPECT_THAT(server.all_sent(), IsEmpty());
}

TEST_F(TableTest, AConfirmationLapsesWhenTheGameMovesOn) {
    pick({0, 0}, true);
    view();
    pick({0, 0}, true);
    EXPECT_THAT(server.all_sent(), IsEmpty());
    pick({0, 0}, true);
    EXPECT_EQ(server.sent("move")["at"], "a1");
}

TEST_F(TableTest, AProposalTakesNoMirrorAndNoMoreThanItsCount) {
    state.game->turn->count = 2;
    view();
    input.begin_proposal();
    pick({0, 0});
    EXPECT_EQ(pick({14, 0}), PointProblem::MirrorsProposal);
    pick({0, 1});
    EXPECT_EQ(pick({0, 2}), PointProblem::EnoughProposed);
    pick({0, 0});
    EXPECT_THAT(input.proposal().value(), ElementsAre(Point{0, 1}));
}

TEST_F(TableTest, KeepingAProposedPointIsAChoice) {
    state.game->turn->actions = {proto::ActionKind::Choose};
    state.game->turn->options = {"a1", "b2"};
    view();
    EXPECT_EQ(pick({5, 5}), PointProblem::NotProposed);
    pick({1, 1});
    EXPECT_EQ(server.sent("choose")["option"], "b2");
}

TEST_F(TableTest, AGameCanBeAbortedUntilBothHaveActed) {
    EXPECT_EQ(actions().abort, Availability::Never);
    state.game->turn->abortable = true;
    EXPECT_EQ(actions().abort, Availability::Now);
    EXPECT_FALSE(resigning_voids(view()));
    state.settings.rated = true;
    EXPECT_TRUE(resigning_voids(view()));
    room.abort();
    EXPECT_EQ(server.sent("abort")["game"], "g1");
}

TEST_F(TableTest, AClaimIsOfferedOnlyWhenItWouldWin) {
    using enum Absence::Remedy;
    EXPECT_FALSE(opponents_absence(view(), now));
    state.seats[1]->connected = false;
    state.seats[1]->claim_in = 60s;
    EXPECT_EQ(opponents_absence(view(), now + 1h).value().remedy, MoveFirst);
    state.game->turn->seat = 1;
    EXPECT_EQ(opponents_absence(view(), now + 20s).value().wait, 40s);
    state.game->turn->abortable = true;
    EXPECT_EQ(opponents_absence(view(), now).value().remedy, Claim);
    EXPECT_EQ(opponents_absence(RoomView::from(state, 0, now).value(), now).value().remedy, Abort);
    state.settings.rated = true;
    EXPECT_EQ(opponents_absence(view(), now).value().remedy, Abort);
}

TEST_F(TableTest, AMoveMadeWithTheClockAtZeroOutlastsAStalledServer) {
    now += 61s;
    EXPECT_EQ(room.view()->clock(0, now), 0ms);
    EXPECT_EQ(pick({0, 0}), std::nullopt);
    server.sent("move");
    session.tick(now += 1min);
    EXPECT_TRUE(session.wants_new_link());
    server.greet();
    server.reply(server.sent("join_room"), proto::reply::Joined{state, 0});
    EXPECT_EQ(server.sent("move")["at"], "a1");
    EXPECT_EQ(room.view()->clock(0, now), 60s);
}

}  // namespace

}  // namespace gomoku::client
