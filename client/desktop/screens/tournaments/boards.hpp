#pragma once

#include "client/desktop/screens/tournaments/tournament_pass.hpp"

namespace gomoku::client {

/// Keeps one page of boards up to date.
class LiveBoards {
public:
    /// The last page stays until the one asked for has come.
    const std::optional<proto::reply::BoardList>& get(App& app, const proto::request::ListBoards& wanted);
    int total() const { return query_.answer() ? query_.answer()->total : 0; }
    const Query<proto::request::ListBoards>& query() const { return query_; }

private:
    Query<proto::request::ListBoards> query_;
    proto::request::ListBoards asked_;
};

/// A round's pairings, to watch, replay or correct.
class BoardsTab {
public:
    void draw(const TournamentPass& pass, ui::Rect area);

private:
    void draw_rounds(const TournamentPass& pass, ui::Rect bar);

    std::optional<int> round_;  ///< Empty for whichever is the latest.
    NumberedPager pager_;
    LiveBoards boards_;
};

void open_board(const TournamentPass& pass, const proto::TournamentBoard& board);

}  // namespace gomoku::client
