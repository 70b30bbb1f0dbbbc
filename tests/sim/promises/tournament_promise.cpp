#include "tests/sim/promises/tournament_promise.hpp"

#include <tuple>

namespace gomoku::sim {
namespace {

using proto::BoardResult;
using proto::TournamentFormat;

/// Seat 0 is the board's first player.
BoardResult board_result_for(const proto::Result& result) {
    if (result.outcome == proto::Outcome::Void) return BoardResult::BothForfeit;
    if (result.outcome == proto::Outcome::Draw) return BoardResult::Draw;
    if (result.reason == proto::Reason::Forfeit)
        return result.seat == 0 ? BoardResult::SecondForfeits : BoardResult::FirstForfeits;
    return result.seat == 0 ? BoardResult::FirstWins : BoardResult::SecondWins;
}

bool is_active_in(const TournamentHistory& tournament, int number) {
    return tournament.entrants.at(number).status == proto::EntrantStatus::Active;
}

/// Empty if both are there to play.
std::optional<BoardResult> walkover_of(const TournamentHistory& tournament, const server::Pairing& pairing) {
    const bool second_plays = is_active_in(tournament, *pairing.second);
    if (!is_active_in(tournament, pairing.first))
        return second_plays ? BoardResult::FirstForfeits : BoardResult::BothForfeit;
    return second_plays ? std::nullopt : std::optional(BoardResult::SecondForfeits);
}

bool has_entrant(const server::Pairing& pairing, std::optional<int> number) {
    return number && (pairing.first == number || pairing.second == number);
}

}  // namespace

void TournamentPromise::check_head(const server::TournamentHead& after) {
    const TournamentHistory* known = history.find_tournament(after.code);
    if (known == nullptr) {
        for (const auto& [code, other] : history.tournaments)
            require(other.head.plan.name != after.plan.name, "'{}' was made twice", after.plan.name);
        return;
    }
    const server::TournamentHead& before = known->head;
    require(after.state >= before.state && (!before.ending || after.ending == before.ending),
            "{} went back to an earlier state", after.code);
    if (after.round == before.round) return;
    require(after.round == before.round + 1 && after.round <= after.plan.rounds && !before.ending &&
                !before.on_hold,
            "round {} of {} was paired out of turn", after.round, after.code);
    require(known->all_are_decided(), "round {} of {} began before the last had ended", after.round,
            after.code);
    with_a_new_round_.insert(after.code);
}

void TournamentPromise::check_entrant(const server::write::EntrantChange& change) {
    const TournamentHistory& tournament = history.tournaments.at(change.tournament);
    require(!tournament.is_finished(), "the field of {} changed after its end", change.tournament);
    const bool is_new = change.number == std::ssize(tournament.entrants);
    if (change.entrant &&
        (is_new || tournament.entrants.at(change.number).player.id == change.entrant->player.id)) {
        const std::string& id = change.entrant->player.id;
        require(!is_new || !tournament.status_of(id), "{} entered {} twice", id, change.tournament);
        require(change.entrant->status != proto::EntrantStatus::Active || !history.is_gone(id),
                "{} is to play in {}, but is banned or deleted", id, change.tournament);
        if (change.entrant->status == proto::EntrantStatus::NoShow) no_shows_.insert(id);
    } else {
        require(tournament.is_open(), "an entrant of {} lost their row after the start", change.tournament);
    }
}

void TournamentPromise::check_arena_pairing(const TournamentHistory& arena,
                                            const server::Pairing& pairing) const {
    require(!walkover_of(arena, pairing), "the arena {} paired somebody who had left", arena.head.code);
    for (const auto& [code, other] : history.tournaments) {
        if (&other == &arena || other.head.plan.settings.days_per_move) continue;
        for (const server::Pairing& board : other.pairings) {
            if (!board.second || board.result) continue;
            for (const int number : {pairing.first, *pairing.second}) {
                const proto::PlayerInfo& player = arena.entrants.at(number).player;
                require(player.engine || (other.entrants[board.first].player.id != player.id &&
                                          other.entrants[*board.second].player.id != player.id),
                        "the arena {} paired {}, who has a board in {}", arena.head.code, player.id, code);
            }
        }
    }
}

void TournamentPromise::check_new_pairing(const TournamentHistory& tournament,
                                          const server::Pairing& pairing) const {
    const server::TournamentHead& head = tournament.head;
    const TournamentFormat format = head.plan.format;
    require(!tournament.is_open() && !head.ending && !head.on_hold, "{} was paired while it should not be",
            head.code);
    require(format == TournamentFormat::Arena ||
                (pairing.round == head.round && with_a_new_round_.contains(head.code)),
            "round {} of {} was paired twice", pairing.round, head.code);

    if (format == TournamentFormat::Arena) check_arena_pairing(tournament, pairing);

    int meetings = 0;
    for (const server::Pairing& earlier : tournament.pairings) {
        if (!has_entrant(earlier, pairing.first) && !has_entrant(earlier, pairing.second)) continue;
        require(
            format == TournamentFormat::Arena ? earlier.result.has_value() : earlier.round != pairing.round,
            "a player was paired twice at once in round {} of {}", pairing.round, head.code);
        if (has_entrant(earlier, pairing.first) &&
            (pairing.second ? has_entrant(earlier, pairing.second) : !earlier.second))
            ++meetings;
    }
    require(format == TournamentFormat::Arena || meetings < (head.plan.twice ? 2 : 1),
            "a pair met again, or a player had another bye, in round {} of {}", pairing.round, head.code);
    require(!pairing.result || pairing.result == walkover_of(tournament, pairing),
            "a board of {} was paired with a result that is no walkover", head.code);
}

void TournamentPromise::check_changed_pairing(const TournamentHistory& tournament, int id,
                                              const server::Pairing& after) const {
    const server::Pairing& before = tournament.pairings.at(id);
    const std::string& code = tournament.head.code;
    require(std::tie(before.round, before.first, before.second) ==
                std::tie(after.round, after.first, after.second),
            "board {} of {} was paired twice", id, code);
    require(before.room == after.room || (!before.room && !before.result), "board {} of {} got a second game",
            id, code);
    // The storage promise holds each correction against its request.
    if (after.corrected || after.result == before.result) return;
    require(!before.result, "the result of board {} of {} changed by itself", id, code);
    require(after.room || after.result == walkover_of(tournament, after),
            "board {} of {} got a result with no game and no walkover", id, code);
}

void TournamentPromise::on_write(const server::Write& write) {
    if (const auto* head = std::get_if<server::write::TournamentChange>(&write)) {
        check_head(*head->head);
        changed_.insert(head->head->code);
    } else if (const auto* entrant = std::get_if<server::write::EntrantChange>(&write)) {
        check_entrant(*entrant);
        changed_.insert(entrant->tournament);
    } else if (const auto* change = std::get_if<server::write::PairingChange>(&write)) {
        const TournamentHistory& tournament = history.tournaments.at(change->tournament);
        if (change->id == std::ssize(tournament.pairings)) {
            check_new_pairing(tournament, change->pairing);
        } else {
            check_changed_pairing(tournament, change->id, change->pairing);
        }
        changed_.insert(change->tournament);
    } else if (const auto* stored = std::get_if<server::write::Event>(&write)) {
        const RoomHistory& room = history.room(stored->room);
        const auto* opened = event_in<server::Opened>(write);
        const auto& place = opened != nullptr ? opened->tournament : room.room.tournament();
        if (!place) return;
        const bool starts_again = event_in<server::Started>(write) != nullptr && room.room.match();
        const std::string& first =
            rooms_.try_emplace({place->ref.code, place->board}, room.room.code()).first->second;
        require(first == room.room.code() && !starts_again && event_in<server::TookBack>(write) == nullptr,
                "board {} of {} got a second game", place->board, place->ref.code);
        const auto* ended = event_in<server::Ended>(write);
        if (opened != nullptr || ended != nullptr) changed_.insert(place->ref.code);
        for (const int seat : {0, 1}) {
            if (ended != nullptr && ended->reason == proto::Reason::Forfeit && ended->winner_seat != seat)
                forfeiters_.insert(room.player_at(seat));
        }
    }
}

void TournamentPromise::check_board(const TournamentHistory& tournament, int id) const {
    const std::string& code = tournament.head.code;
    const server::Pairing& pairing = tournament.pairings[id];
    const auto found = rooms_.find({code, id});
    require(pairing.room == (found == rooms_.end() ? std::nullopt : std::optional(found->second)),
            "board {} of {} is not stored with its game", id, code);
    if (!pairing.room) return;

    const RoomHistory& room = *history.find_room(*pairing.room);
    const auto& result = room.room.match().value().result;
    // A ruling leaves a game to go on if ratings are at stake.
    const bool is_at_stake = room.room.settings().rated && room.room.match()->both_have_acted();
    require(result.has_value() == pairing.result.has_value() || (!result && pairing.corrected && is_at_stake),
            "only one of board {} of {} and its game has a result", id, code);
    if (result) {
        const bool by_organiser = result->reason == proto::Reason::Organiser;
        require(!by_organiser || !is_at_stake, "the organiser of {} called off a rated game", code);
        const bool is_the_games = pairing.result == board_result_for(*result) && !by_organiser;
        require(pairing.corrected || is_the_games, "board {} of {} has another result than its game", id,
                code);
        return;
    }
    for (const auto& [seat, number] : {std::pair{0, pairing.first}, std::pair{1, *pairing.second}}) {
        const server::Entrant& entrant = tournament.entrants.at(number);
        require(entrant.bot ? room.room.seat(seat)->bot == entrant.bot
                            : room.player_at(seat) == entrant.player.id,
                "the game of board {} of {} has other players", id, code);
    }
}

void TournamentPromise::check_progress(const TournamentHistory& tournament) const {
    const server::TournamentHead& head = tournament.head;
    const bool is_decided = tournament.all_are_decided();
    const bool was_the_last = head.ending || (head.round > 0 && head.round >= head.plan.rounds);
    require(tournament.is_finished() == (is_decided && was_the_last),
            "{} did not finish exactly when its last game had a result", head.code);
    require(head.round == 0 || was_the_last || head.due.has_value() == is_decided,
            "round {} of {} did not end exactly when every game had a result", head.round, head.code);
    require(
        head.round == 0 || (!tournament.pairings.empty() && tournament.pairings.back().round == head.round),
        "round {} of {} has no boards", head.round, head.code);
    if (head.ending != proto::TournamentEnd::Complete || head.plan.format != TournamentFormat::RoundRobin)
        return;

    std::set<int> field;
    std::size_t boards = 0;
    for (const server::Pairing& pairing : tournament.pairings) {
        if (!pairing.second) continue;
        field.insert({pairing.first, *pairing.second});
        ++boards;
    }
    require(boards == field.size() * (field.size() - 1) / (head.plan.twice ? 1 : 2),
            "not everyone met in the round robin {}", head.code);
}

void TournamentPromise::after_batch() {
    for (const std::string& code : std::exchange(changed_, {})) {
        const TournamentHistory& tournament = history.tournaments.at(code);
        for (int id = 0; id < std::ssize(tournament.pairings); ++id) check_board(tournament, id);
        check_progress(tournament);
        unread_.insert(code);
        changed_at_[code] = time.served;
    }
    require(std::ranges::includes(forfeiters_, no_shows_),
            "one who had not forfeited was paused as a no-show");
    with_a_new_round_.clear();
    no_shows_.clear();
    forfeiters_.clear();
}

/// A round waits no longer than ten first moves' time once two of its people are there. A Swiss may have no
/// legal round without those who have paused, and any round waits for a game that is played on after a
/// ruling.
void TournamentPromise::check_not_kept_waiting(const TournamentHistory& tournament) const {
    const server::TournamentHead& head = tournament.head;
    if (head.state != proto::TournamentState::Running || head.on_hold ||
        head.plan.format == TournamentFormat::Arena || !tournament.all_are_decided())
        return;
    const auto is_played_on = [&](const server::Pairing& one) { return history.has_a_running_game(one); };
    if (!head.plan.settings.days_per_move && std::ranges::any_of(tournament.pairings, is_played_on)) return;
    std::set<std::string> present;
    for (const auto& [id, connection] : wire.connections) {
        if (connection.is_open && tournament.status_of(connection.player) == proto::EntrantStatus::Active)
            present.insert(connection.player);
    }
    const auto has_paused = [](const server::Entrant& one) {
        return one.status == proto::EntrantStatus::Paused || one.status == proto::EntrantStatus::NoShow;
    };
    if (present.size() < 2 ||
        (head.plan.format == TournamentFormat::Swiss && std::ranges::any_of(tournament.entrants, has_paused)))
        return;
    require(time.served - changed_at_.at(head.code) <= *head.plan.pause + 11 * limits.first_move,
            "round {} of {} was never paired", head.round + 1, head.code);
}

void TournamentPromise::on_left_alone(Wait wait) {
    for (const auto& [code, tournament] : history.tournaments) {
        check_not_kept_waiting(tournament);
        const bool had_time =
            wait == Wait::Weeks || (wait == Wait::Minutes && tournament.has_minutes_to_go());
        require(tournament.is_finished() || !had_time, "{} never finished", code);
    }
}

void TournamentPromise::read_back(server::Archive& archive, bool everything) {
    const auto head = [](const server::TournamentHead& one) {
        return std::tie(one.organiser.id, one.key_hash, one.plan, one.state, one.round, one.on_hold, one.due,
                        one.ending, one.summary);
    };
    const auto entrant = [](const server::Entrant& one) {
        return std::tie(one.player.id, one.bot, one.status);
    };
    const auto pairing = [](const server::Pairing& one) {
        return std::tie(one.round, one.first, one.second, one.result, one.corrected, one.room, one.game);
    };
    for (const auto& [code, tournament] : history.tournaments) {
        if (unread_.erase(code) == 0 && !everything) continue;
        const auto stored = archive.tournaments().with_code(code);
        require(stored && head(stored->head) == head(tournament.head) &&
                    std::ranges::equal(stored->entrants, tournament.entrants, {}, entrant, entrant) &&
                    std::ranges::equal(stored->pairings, tournament.pairings, {}, pairing, pairing),
                "{} reads back other than it was committed", code);
        for (const server::Pairing& one : stored->pairings) {
            require(one.is_played_on == (one.result && history.has_a_running_game(one)),
                    "{} reads back wrong about a game that is played on", code);
        }
    }
}

}  // namespace gomoku::sim
