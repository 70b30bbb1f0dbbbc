#include "server/core/tournaments/tournament_results.hpp"

#include <array>

#include "server/core/tournaments/arena_queue.hpp"

namespace gomoku::server {
namespace {

using proto::BoardResult;

BoardResult forfeit_by(bool first, bool second) {
    if (first && second) return BoardResult::BothForfeit;
    return first ? BoardResult::FirstForfeits : BoardResult::SecondForfeits;
}

/// Seat 0 is the pairing's first player.
bool has_forfeited(const Ended& ended, int seat) {
    return ended.outcome == proto::Outcome::Void ||
           (ended.reason == proto::Reason::Forfeit && ended.winner_seat == other_seat(seat));
}

BoardResult board_result_of(const Ended& ended) {
    if (has_forfeited(ended, 0) || has_forfeited(ended, 1))
        return forfeit_by(has_forfeited(ended, 0), has_forfeited(ended, 1));
    if (!ended.winner_seat) return BoardResult::Draw;
    return ended.winner_seat == 0 ? BoardResult::FirstWins : BoardResult::SecondWins;
}

std::optional<int> winner_seat_of(BoardResult result) {
    if (result == BoardResult::FirstWins || result == BoardResult::SecondForfeits) return 0;
    if (result == BoardResult::SecondWins || result == BoardResult::FirstForfeits) return 1;
    return std::nullopt;
}

}  // namespace

void TournamentResults::on_game_ended(GameEnded& event) {
    const auto& game = event.game.tournament;
    if (!game) return;
    LiveTournament* live = tournaments_.look_up(game->ref.code);
    // A finished tournament that is being read would have this game still running.
    if (live == nullptr) return club_.reads.changed(subject::tournament(game->ref.code));
    if (game->board >= std::ssize(live->tournament.pairings())) return;
    const Tournament& tournament = live->tournament;
    const Time now = club_.clock.now();

    Pairing pairing = tournament.pairings()[game->board];
    pairing.is_played_on = false;
    if (event.is_kept) pairing.game = event.game.id;
    const std::array numbers{pairing.first, *pairing.second};
    if (!pairing.result) {
        pairing.result = board_result_of(event.game.ended);
        for (const int seat : {0, 1}) {
            const int number = numbers[seat];
            if (has_forfeited(event.game.ended, seat) && tournament.is_active(number) &&
                !tournament.entrants()[number].bot)
                log_.set_status(*live, number, proto::EntrantStatus::NoShow);
        }
    }
    log_.set_pairing(*live, game->board, pairing);
    for (const int number : numbers) ArenaQueue::note_game_end(*live, number, now);
    conclude(*live, now);
}

void TournamentResults::on_game_changed(const Room& room) {
    if (const auto& game = room.tournament()) feed_.note_change({Topic::Kind::Boards, game->ref.code});
}

LiveRoom* TournamentResults::running_game(const LiveTournament& live, int id, Time now) {
    const Pairing& pairing = live.tournament.pairings()[id];
    if (!pairing.is_undecided() || !pairing.room) return nullptr;
    // A room that is damaged is null, so that the organiser can still give it a result.
    LiveRoom* room = club_.rooms.find_all({RoomKey{.code = *pairing.room}}, now).front();
    return room != nullptr && room->room.is_playing() ? room : nullptr;
}

void TournamentResults::rule(LiveTournament& live, int id, BoardResult result, LiveRoom* running, Time now) {
    Pairing pairing = live.tournament.pairings()[id];
    if (std::exchange(pairing.result, result) == result) return;
    pairing.corrected = true;
    // Or an organiser, or a friend of theirs, could call off every rated game that they are losing.
    const bool goes_on = running != nullptr && running->room.has_ratings_at_stake();
    if (goes_on) {
        pairing.game = running->room.match()->id;
        pairing.is_played_on = true;
    }
    log_.set_pairing(live, id, pairing);
    if (running != nullptr && !goes_on) {
        const auto winner = winner_seat_of(result);
        const auto no_winner = result == BoardResult::Draw ? proto::Outcome::Draw : proto::Outcome::Void;
        club_.rooms.end_by_organiser(*running, winner ? proto::Outcome::Win : no_winner, winner, now);
    } else if (live.tournament.is_finished()) {
        sum_up(live, now);
    } else {
        conclude(live, now);
    }
}

void TournamentResults::forfeit_unstarted(LiveTournament& live, int id, Time now) {
    const Tournament& tournament = live.tournament;
    Pairing pairing = tournament.pairings()[id];
    pairing.result = forfeit_by(!tournament.is_active(pairing.first), !tournament.is_active(*pairing.second));
    log_.set_pairing(live, id, pairing);
    conclude(live, now);
}

void TournamentResults::end(LiveTournament& live, proto::TournamentEnd why, Time now) {
    TournamentHead head = live.tournament.head();
    if (head.ending) return;
    head.ending = why;
    head.on_hold = false;
    head.due.reset();
    log_.set_head(live, head);
    conclude(live, now);
}

void TournamentResults::conclude(LiveTournament& live, Time now) {
    const Tournament& tournament = live.tournament;
    if (tournament.is_finished() || !tournament.undecided().empty()) return;
    TournamentHead head = tournament.head();
    if (head.ending) {
        head.state = proto::TournamentState::Finished;
        log_.set_head(live, head);
        live.used_at = now;
        sum_up(live, now);
    } else if (head.round > 0 && head.round >= *head.plan.rounds) {
        end(live, proto::TournamentEnd::Complete, now);
    } else if (head.round > 0 && !head.due) {
        head.due = now + *head.plan.pause;
        log_.set_head(live, head);
        on_pause_(live);
    }
}

void TournamentResults::sum_up(LiveTournament& live, Time now) {
    const std::vector<pairing::Row>& rows = live.exact_table(now).standings.rows;
    TournamentSummary summary{.entrants = live.tournament.count_in_table()};
    if (!live.tournament.pairings().empty() && !rows.front().sidelined) {
        summary.winner = rows.front().entrant;
        summary.winning_score = rows.front().score;
    }
    log_.set_summary(live, summary);
}

}  // namespace gomoku::server
