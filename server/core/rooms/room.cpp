#include "server/core/rooms/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "server/core/store.hpp"

namespace gomoku::server {

bool Match::has_acted(int seat) const {
    return std::ranges::any_of(game.history() | std::views::drop(given_moves),
                               [&](const auto& done) { return done.before.side() == side_of(seat); });
}

std::vector<Millis> Match::move_times() const {
    std::vector<Millis> times;
    Millis time{};
    for (std::size_t i = 0; i < action_times.size(); ++i) {
        const Game::Entry& done = game.history()[i];
        if (i > 0 && game.history()[i - 1].before.side() != done.before.side()) time = {};
        time += action_times[i];
        if (!done.is_choice()) times.push_back(std::exchange(time, {}));
    }
    return times;
}

void Room::apply(const LoggedEvent& logged) {
    sequence_ = logged.sequence;
    std::visit([&](const auto& event) { on(event); }, logged.event);
}

void Room::expect(bool holds) const {
    if (!holds) throw DamagedData(fmt::format("event {} of room {} is damaged", sequence_, id_));
}

void Room::on(const Opened& event) {
    const auto variant = variant_of(event.settings);
    expect(variant && !why_unplayable(*variant));
    settings_ = event.settings;
    tournament_ = event.tournament;
}

void Room::on(const Seated& event) {
    seats_[event.seat] = event.occupant;
    score_ = {};
    if (creator_id_.empty() && event.occupant.player) creator_id_ = event.occupant.player->id;
    if (match_ || !event.occupant.player) return;
    // What was said before the first game was meant for whoever would come.
    for (ChatEntry& entry : chat_) entry.said_to = event.occupant.player->id;
}

void Room::on(const Unseated& event) {
    seats_[event.seat].reset();
}

void Room::on(const Started& event) {
    expect(!free_seat());
    match_ = Match{.id = event.game_id,
                   .game = Game(*variant_of(settings_)),
                   .first_seat = event.first_seat,
                   .origin = event.origin,
                   .given_moves = settings_.moves.size()};
    for (const Move& move : settings_.moves) expect(!match_->game.play(action_for(move)));
    match_->action_times.resize(settings_.moves.size());
    if (settings_.clock) match_->clock.emplace(*settings_.clock);
    if (event.origin != Origin::Rematch) was_paired_ = event.origin != Origin::Room;
    ++rev_;
}

void Room::on(const Arrived& event) {
    expect(is_playing());
    match_->arrived[event.seat] = true;
}

void Room::on(const Acted& event) {
    expect(is_playing());
    Match& match = *match_;
    const int seat = match.seat_to_act();
    expect(!match.game.replay(event.action));
    has_been_played_in_ = true;
    match.action_times.push_back(event.spent + std::exchange(match.spent_before_pause, {}));
    if (match.clock) {
        match.earlier_clocks.push_back(*match.clock);
        match.clock->charge(seat, event.spent, event.forgiven, match.seat_to_act() != seat);
    }
    ++rev_;
}

void Room::on(const TookBack& event) {
    if (event.new_game_id && match_) {
        match_->id = *event.new_game_id;
        match_->result.reset();
    }
    expect(is_playing());
    Match& match = *match_;
    for (int i = 0; i < event.actions; ++i) {
        expect(!match.awaits_first_move());
        match.game.undo();
        match.action_times.pop_back();
        match.spent_before_pause = {};
        if (!match.clock) continue;
        match.clock = match.earlier_clocks.back();
        match.earlier_clocks.pop_back();
    }
    ++rev_;
}

void Room::on(const Ended& event) {
    expect(is_playing());
    Match& match = *match_;
    proto::Result& result = match.result.emplace();
    result = {.outcome = event.outcome,
              .seat = event.winner_seat,
              .reason = event.reason,
              .rating_changes = event.rating_changes,
              .repeated = event.repeated,
              .times = match.move_times()};
    if (match.game.ending()) result.line = match.game.ending()->line;
    if (match.clock) {
        match.clock->charge(match.seat_to_act(), event.spent, Millis{0}, false);
        result.clock = {match.clock->left(0), match.clock->left(1)};
    }
    if (event.winner_seat) {
        result.winner = match.colour_of(*event.winner_seat);
        ++score_.wins[*event.winner_seat];
    }
    if (event.outcome == proto::Outcome::Draw) ++score_.draws;
    for (ChatEntry& entry : chat_) entry.hidden_from_players = false;
    ++rev_;
}

void Room::on(const OfferMade& event) {
    expect(match_.has_value());
    offers_.push_back(event.offer);
    if (event.offer.what == proto::OfferKind::Draw) match_->draw_stands[event.offer.seat] = event.stands;
}

void Room::on(const OfferClosed& event) {
    expect(match_.has_value());
    std::erase(offers_, event.offer);
    if (event.why == proto::OfferEnd::Accepted) return;
    // No move can follow that would allow another try, so a rematch that lapses is counted apart.
    if (event.why == proto::OfferEnd::Lapsed && follows_the_game(event.offer.what)) {
        ++match_->lapsed_rematches[event.offer.seat];
        return;
    }
    FailedOffers& failed = match_->failed_offers[event.offer.seat][static_cast<int>(event.offer.what)];
    ++failed.count;
    failed.latest_rev = rev_;
}

void Room::on(const Said& event) {
    const bool game_is_over = !is_unfinished();
    ChatEntry entry{sequence_, event, event.scope == proto::ChatScope::Spectators && !game_is_over};
    if (const auto seat = seat_of(event.from.id); seat && is_person(other_seat(*seat)))
        entry.said_to = seats_[other_seat(*seat)]->player->id;
    chat_.push_back(std::move(entry));
}

void Room::on(const Paused& event) {
    expect(is_playing() && match_->clock);
    match_->is_paused = true;
    match_->clock->add(match_->seat_to_act(), -event.spent);
    match_->spent_before_pause += event.spent;
    ++rev_;
}

void Room::on(const Resumed& /*event*/) {
    expect(is_paused());
    match_->is_paused = false;
    ++rev_;
}

void Room::on(const TimeGiven& event) {
    expect(is_playing() && match_->clock);
    ++gifts_of_time_;
    match_->clock->add(event.seat, event.time);
    // A takeback does not take it back.
    for (Clock& earlier : match_->earlier_clocks) earlier.add(event.seat, event.time);
}

void Room::on(const StudyOpened& event) {
    expect(!is_playing() && !study_);
    proto::Editors editors;
    if (const int other = other_seat(event.maker_seat); is_person(other))
        editors.players = {seats_[other]->player->id};
    study_.emplace(*variant_of(settings_), match_ ? match_->game.moves() : settings_.moves, event.maker_seat,
                   editors);
}

std::string Room::study_maker() const {
    const int seat =
        is_person(study_->maker_seat()) ? study_->maker_seat() : other_seat(study_->maker_seat());
    return is_person(seat) ? seats_[seat]->player->id : "";
}

bool Room::erase_notes_of(const std::string& player_id) {
    if (!study_) return false;
    const bool had_commented = study_->erase_comments_of(player_id);
    return study_->erase_marks_of(player_id) || had_commented;
}

bool Room::erase_study_work_of(const std::string& player_id) {
    if (!study_) return false;
    const bool had_commented = study_->erase_comments_of(player_id);
    return study_->erase_attempt_of(player_id) || had_commented;
}

bool Room::may_read(const ChatEntry& entry, const std::string& player_id) const {
    const bool seated = seat_of(player_id).has_value();
    if (entry.said.scope == proto::ChatScope::Spectators) return !seated || !entry.hidden_from_players;
    return seated && (player_id == entry.said.from.id || player_id == entry.said_to);
}

std::optional<Sequence> Room::trim_chat(int most) {
    for (const auto scope : {proto::ChatScope::Players, proto::ChatScope::Spectators}) {
        const auto in_scope = [&](const ChatEntry& entry) { return entry.said.scope == scope; };
        if (std::ranges::count_if(chat_, in_scope) <= most) continue;
        const auto oldest = std::ranges::find_if(chat_, in_scope);
        const Sequence dropped = oldest->sequence;
        chat_.erase(oldest);
        return dropped;
    }
    return std::nullopt;
}

bool Room::erase_chat_of(const std::string& player_id) {
    return std::erase_if(chat_, [&](const ChatEntry& entry) { return entry.said.from.id == player_id; }) > 0;
}

bool Room::erase_chat_line(Sequence sequence) {
    return std::erase_if(chat_, [&](const ChatEntry& entry) { return entry.sequence == sequence; }) > 0;
}

void Room::restart_turn(Time now) {
    if (match_) match_->turn_began = now;
}

void Room::keep_first_move_limit(Millis limit) {
    match_->first_move_told = std::max(match_->first_move_told, limit);
}

std::optional<std::vector<std::string>> Room::removers() const {
    if (study_) return std::vector{study_maker()};
    if (!was_paired_) return std::nullopt;
    std::vector<std::string> ids;
    // Whoever has a tournament's code may watch its games.
    for (const int index : {0, 1}) {
        if (is_person(index) && !tournament_) ids.push_back(seats_[index]->player->id);
    }
    return ids;
}

std::optional<int> Room::free_seat() const {
    for (const int index : {0, 1}) {
        if (!seats_[index]) return index;
    }
    return std::nullopt;
}

std::optional<int> Room::seat_of(const std::string& player_id) const {
    for (const int index : {0, 1}) {
        if (is_person(index) && seats_[index]->player->id == player_id) return index;
    }
    return std::nullopt;
}

}  // namespace gomoku::server
