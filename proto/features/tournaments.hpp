#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/features/directory.hpp"
#include "proto/tournament_state.hpp"

/// Organising, entering and following tournaments.
namespace gomoku::proto {

namespace reply {

struct TournamentShown {
    static constexpr ObjectInfo wire{.name = "tournament_shown"};

    Tournament tournament;
    std::optional<int> next;  ///< The `offset` of the next page of standings, if there is one.

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("next", next, positive);
    }
};

struct TournamentList {
    static constexpr ObjectInfo wire{.name = "tournament_list"};

    std::vector<Tournament> tournaments;
    std::optional<std::string> next;

    void describe(auto& io) {
        io.required("tournaments", tournaments);
        io.defaulted("next", next);
    }
};

struct BoardList {
    static constexpr ObjectInfo wire{.name = "board_list"};

    std::vector<TournamentBoard> boards;  ///< One page, the top board first.
    int total = 0;
    std::vector<PlayerInfo> byes;

    void describe(auto& io) {
        io.required("boards", boards);
        io.required("total", total, not_negative);
        io.optional("byes", byes);
    }
};

struct ResultsSheet {
    static constexpr ObjectInfo wire{.name = "results_sheet"};

    std::string csv;  ///< The pieces join to make the file.
    std::optional<std::string> next;

    void describe(auto& io) {
        io.required("csv", csv);
        io.defaulted("next", next);
    }
};

}  // namespace reply

namespace request {

struct CreateTournament {
    static constexpr RequestInfo wire{.name = "create_tournament", .cost = 5, .resend = Resend::WithKey};
    using Reply = reply::TournamentShown;

    TournamentPlan plan;
    std::optional<std::string> key;

    void describe(auto& io) {
        plan.describe(io);
        io.optional("key", key, resend_key);
    }
};

/// Those that are listed, and the asker's own. The running come first, then the open.
struct ListTournaments {
    static constexpr RequestInfo wire{.name = "list_tournaments", .cost = 5, .resend = Resend::Always};
    using Reply = reply::TournamentList;

    bool finished = false;  ///< The finished ones instead, the latest first.
    std::optional<std::string> after;
    std::optional<int> limit;
    bool follow = false;

    void describe(auto& io) {
        io.optional("finished", finished);
        io.optional("after", after, or_null);
        io.optional("limit", limit, positive);
        io.optional("follow", follow);
    }
};

struct GetTournament {
    static constexpr RequestInfo wire{.name = "get_tournament", .cost = 3, .resend = Resend::Always};
    using Reply = reply::TournamentShown;

    std::string tournament;
    int offset = 0;
    std::optional<int> limit;
    bool games = false;  ///< With each row's cells of the cross-table.
    bool follow = false;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("offset", offset, not_negative);
        io.optional("limit", limit, positive);
        io.optional("games", games);
        io.optional("follow", follow);
    }
};

struct ListBoards {
    static constexpr RequestInfo wire{.name = "list_boards", .cost = 3, .resend = Resend::Always};
    using Reply = reply::BoardList;

    std::string tournament;
    std::optional<int> round;  ///< The latest if absent. An arena gives its running games, then the latest.
    int offset = 0;
    std::optional<int> limit;
    bool moves = false;
    bool follow = false;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("round", round, positive);
        io.optional("offset", offset, not_negative);
        io.optional("limit", limit, positive);
        io.optional("moves", moves);
        io.optional("follow", follow);
    }
};

/// Also ends a pause or a withdrawal.
struct JoinTournament {
    static constexpr RequestInfo wire{.name = "join_tournament", .cost = 3, .resend = Resend::Always};
    using Reply = reply::TournamentShown;

    std::string tournament;

    void describe(auto& io) { io.required("tournament", tournament); }
};

/// A game that is running goes on.
struct LeaveTournament {
    static constexpr RequestInfo wire{.name = "leave_tournament", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string tournament;
    bool pause = false;  ///< Only for now.

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("pause", pause);
    }
};

/// This and the next five are for the organiser and for hosts. It also ends a wait for players who are away.
struct StartTournament {
    static constexpr RequestInfo wire{.name = "start_tournament", .cost = 3, .resend = Resend::Always};
    using Reply = reply::TournamentShown;

    std::string tournament;

    void describe(auto& io) { io.required("tournament", tournament); }
};

struct ChangeTournament {
    static constexpr RequestInfo wire{.name = "change_tournament", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string tournament;
    std::optional<TournamentFormat> format;  ///< Before the start, between Swiss and round robin.
    std::optional<int> rounds;
    std::optional<bool> on_hold;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("format", format);
        io.optional("rounds", rounds, positive);
        io.optional("on_hold", on_hold);
    }
};

/// Nothing more is paired, and it finishes with its last game.
struct EndTournament {
    static constexpr RequestInfo wire{.name = "end_tournament", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string tournament;

    void describe(auto& io) { io.required("tournament", tournament); }
};

/// Seats a level of the server's AI, or an engine that is online. It also lets a removed player join again.
struct AddEntrant {
    static constexpr RequestInfo wire{.name = "add_entrant", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string tournament;
    std::optional<std::string> bot;
    std::optional<std::string> player;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("bot", bot);
        io.optional("player", player);
    }
};

/// They forfeit a game that is running.
struct RemoveEntrant {
    static constexpr RequestInfo wire{.name = "remove_entrant", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string tournament;
    std::string player;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.required("player", player);
    }
};

/// It changes no rating. A running game ends, unless it is rated and both have acted.
struct CorrectResult {
    static constexpr RequestInfo wire{.name = "correct_result", .cost = 3, .resend = Resend::Always};
    using Reply = reply::Ok;

    std::string tournament;
    int board = 0;
    BoardResult result = BoardResult::Unknown;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.required("board", board, not_negative);
        io.required("result", result);
    }
};

struct ExportResults {
    static constexpr RequestInfo wire{.name = "export_results", .cost = 5, .resend = Resend::Always};
    using Reply = reply::ResultsSheet;

    std::string tournament;
    std::optional<std::string> after;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("after", after, or_null);
    }
};

/// The games that were played to an end, in the order of their pairing.
struct ExportGames {
    static constexpr RequestInfo wire{.name = "export_games", .cost = 5, .resend = Resend::Always};
    using Reply = reply::GameList;

    std::string tournament;
    std::optional<std::string> after;

    void describe(auto& io) {
        io.required("tournament", tournament);
        io.optional("after", after, or_null);
    }
};

}  // namespace request

namespace event {

/// Each of these comes once for all the requests with `follow` so far: this one for `get_tournament`.
struct TournamentChanged {
    static constexpr EventInfo wire{.name = "tournament_changed", .names_a_room = false};

    std::string tournament;

    void describe(auto& io) { io.required("tournament", tournament); }
};

/// For `list_boards`.
struct BoardsChanged {
    static constexpr EventInfo wire{.name = "boards_changed", .names_a_room = false};

    std::string tournament;

    void describe(auto& io) { io.required("tournament", tournament); }
};

/// For `list_tournaments`.
struct TournamentsChanged {
    static constexpr EventInfo wire{.name = "tournaments_changed", .names_a_room = false};
};

}  // namespace event

using TournamentsMessages =
    List<request::CreateTournament, request::ListTournaments, request::GetTournament, request::ListBoards,
         request::JoinTournament, request::LeaveTournament, request::StartTournament,
         request::ChangeTournament, request::EndTournament, request::AddEntrant, request::RemoveEntrant,
         request::CorrectResult, request::ExportResults, request::ExportGames, event::TournamentChanged,
         event::BoardsChanged, event::TournamentsChanged>;

}  // namespace gomoku::proto
