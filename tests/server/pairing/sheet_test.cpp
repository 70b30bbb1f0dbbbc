#include "server/core/tournaments/pairing/sheet.hpp"

#include <gtest/gtest.h>

#include "server/core/tournaments/pairing/spreadsheet_text.hpp"
#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {
namespace {

std::string whole_sheet(const History& history, const std::vector<std::string>& names) {
    const SheetPiece piece = sheet_piece(history, standings_of(history), names, 0, 1 << 20);
    EXPECT_FALSE(piece.next);
    return piece.csv;
}

TEST(Sheet, ASwissHasItsTieBreaksAndRounds) {
    History history = event_of(TournamentFormat::Swiss, 3);
    history.entrants[2] = {EntrantStatus::Paused, 0};
    add_round(history, {{0, 1, Draw}}, 2);
    add_round(history, {}, 1);
    EXPECT_EQ(whole_sheet(history, {"Ana", "=1+1", "小林"}),
              "\xEF\xBB\xBFPlace,Rank,Name,Rating,Status,Played,Score,Buchholz,Sonneborn-Berger,Direct,"
              "Round 1,Round 2\r\n"
              "1,1,\"'=1+1\",2999,active,1,1.5,2.5,2,,draw v 3 second,bye\r\n"
              "2,2,\"小林\",,paused,0,1,1,1,,bye,missed\r\n"
              "3,3,\"Ana\",3000,active,1,0.5,1.5,0.75,,draw v 1 first,missed\r\n");
}

TEST(Sheet, AnArenaCountsResults) {
    History history = event_of(TournamentFormat::Arena, 2);
    add_round(history, {{0, 1}, {0, 1}, {1, 0, Draw}});
    EXPECT_EQ(whole_sheet(history, {"Ana", "Bo"}),
              "\xEF\xBB\xBFPlace,Rank,Name,Rating,Status,Played,Score,Wins,Draws,Losses\r\n"
              "1,1,\"Ana\",3000,active,3,6,2,1,0\r\n"
              "2,2,\"Bo\",2999,active,3,1,0,1,2\r\n");
}

TEST(Sheet, ThePiecesJoinToMakeTheFile) {
    const History history = event_of(TournamentFormat::Swiss, 50);
    const std::vector<std::string> names(50, "Ana");
    for (const std::size_t bytes : {1U, 300U}) {
        std::string joined;
        for (std::optional<int> from = 0; from;) {
            const SheetPiece piece = sheet_piece(history, standings_of(history), names, *from, bytes);
            EXPECT_LT(piece.csv.size(), bytes + 120);
            joined += piece.csv;
            from = piece.next;
        }
        EXPECT_EQ(joined, whole_sheet(history, names));
    }
    EXPECT_EQ(sheet_piece(history, standings_of(history), names, 99, 100).csv, "");
}

TEST(Sheet, WhatASpreadsheetWouldConvertGetsAnApostrophe) {
    for (const std::string name :
         {"=SUM(A1)", "+1",  "-x",    "@x",    "\tx",   "\rx",   " =x",    "＝1",         "007",
          "1e5",      "1/2", "12:30", ".5",    "(5)",   "$5",    "€5",     "１２３",      "١٢٣",
          "#N/A",     "'x",  "TRUE",  "false", "Mar 1", "SEPT2", "dec-25", "May 5, 2020", "\xFF"}) {
        EXPECT_EQ(spreadsheet_text(name), "\"'" + name + '"');
    }
}

TEST(Sheet, OtherNamesAreOnlyQuoted) {
    for (const std::string name : {"", "Ana", "Player 1", "May", "Mark 2", "Jan-Erik", "True love", "Åsa",
                                   "Иван", "🐼", "a,b", "a\nb", "a=b"}) {
        EXPECT_EQ(spreadsheet_text(name), '"' + name + '"');
    }
    EXPECT_EQ(spreadsheet_text("Bo \"Five\", Jr"), "\"Bo \"\"Five\"\", Jr\"");
}

TEST(Sheet, NoFormulaFollowsAnotherSeparator) {
    EXPECT_EQ(spreadsheet_text("a;=1+1"), "\"a;'=1+1\"");
    EXPECT_EQ(spreadsheet_text("a\n@b\t -c"), "\"a\n'@b\t' -c\"");
}

}  // namespace
}  // namespace gomoku::pairing
