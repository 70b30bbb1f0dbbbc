#pragma once

#include "client/desktop/screens/club.hpp"
#include "client/session/lobby/steady_list.hpp"

/// Lists of what a server holds.
namespace gomoku::client {

/// Opens it in the study.
void open_past_game(App& app, const proto::PastGame& game);

/// Whether a list there must keep its rows in place.
bool is_pointed_at(const ui::Ui& ui, const ui::Rect& box);
/// As ui::rows, but a row's width is the same with a scroll bar and without.
void steady_rows(ui::Ui& ui, const std::string& id, const ui::Rect& box, std::size_t count, double height,
                 double& offset, const std::function<void(int, ui::Rect)>& draw_row);
/// A few quiet words in the middle of a list that has no rows.
void draw_blank(ui::Ui& ui, const ui::Rect& box, const std::string& text);

/// Why a list has no answer yet.
std::string no_answer_text(std::optional<proto::ErrorCode> error);

template <class Request>
std::string blank_text(const Query<Request>& query, const std::string& when_empty) {
    return query.answer() ? when_empty : no_answer_text(query.error());
}

/// Which page of a list is showing.
class Pager {
public:
    std::optional<std::string> after() const;
    /// Two arrows cut off the right of `bar`. True if the page was turned.
    bool draw(ui::Ui& ui, const std::string& id, ui::Rect& bar, const std::optional<std::string>& next);

private:
    std::vector<std::string> turned_;
};

class PeopleList {
public:
    /// Draws what else a row has, cutting it off either end.
    using Extras = std::function<void(const proto::PlayerEntry&, ui::Rect&)>;

    /// A name's id is "`id`.PLAYER".
    void draw(App& app, const std::string& id, const ui::Rect& box,
              const std::vector<proto::PlayerEntry>& people, const std::string& blank, const Extras& extras);
    template <class Request>
    void draw(App& app, const std::string& id, const ui::Rect& box, const Query<Request>& query,
              const std::string& when_empty, const Extras& extras) {
        draw(app, id, box, query.answer().value_or(proto::reply::PlayerList{}).players,
             blank_text(query, when_empty), extras);
    }

private:
    SteadyList<proto::PlayerEntry> list_;
    double offset_ = 0;
};

/// Finished public games, a page at a time: one player's, or everyone's.
class GameList {
public:
    explicit GameList(std::optional<std::string> player = {}) : player_(std::move(player)) {}
    void draw(App& app, const std::string& id, ui::Rect box, const std::string& heading);

private:
    std::optional<std::string> player_;
    Query<proto::request::ListGames> query_;
    Pager pager_;
    double offset_ = 0;
};

}  // namespace gomoku::client
