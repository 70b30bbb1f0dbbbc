#include "server/core/tournaments/arena_queue.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::server {
namespace {

constexpr Millis between_roll_calls = std::chrono::seconds(10);
constexpr Millis present_after_being_seen = std::chrono::seconds(15);
/// Two who have just met wait no longer than this for somebody else's game to end.
constexpr Millis wait_before_a_repeat = std::chrono::seconds(30);

Attendance attendance_of(const LiveTournament& live, int number) {
    const auto found = live.attendance.find(live.tournament.entrants()[number].player.id);
    return found == live.attendance.end() ? Attendance{} : found->second;
}

}  // namespace

void ArenaQueue::note_request(LiveTournament& live, const std::string& player_id, bool follows, Time now) {
    if (!live.tournament.is_arena() || !live.tournament.number_of(player_id)) return;
    Attendance& attendance =
        live.attendance.try_emplace(player_id, Attendance{.free_from = now}).first->second;
    attendance.has_followed = attendance.has_followed || follows;
    attendance.seen_at = std::max(attendance.seen_at, now);
}

void ArenaQueue::note_game_end(LiveTournament& live, int number, Time now) {
    if (!live.tournament.is_arena()) return;
    Attendance& attendance = live.attendance[live.tournament.entrants()[number].player.id];
    attendance.seen_at = attendance.free_from = now + *live.tournament.plan().pause;
}

bool ArenaQueue::is_present(const LiveTournament& live, int number, Time now) const {
    const Entrant& entrant = live.tournament.entrants()[number];
    if (!live.tournament.is_active(number)) return false;
    if (entrant.bot) return !starter_.check_opponent({.bot = entrant.bot});
    const Person* person = club_.people.find_online(entrant.player.id);
    if (person == nullptr) return false;
    const Attendance attendance = attendance_of(live, number);
    const auto follows = [&](ConnectionId connection) {
        return feed_.is_following(connection, {Topic::Kind::Standings, live.tournament.code()});
    };
    if (attendance.has_followed && now >= attendance.seen_at + present_after_being_seen &&
        std::ranges::none_of(person->connections, follows))
        return false;
    return !is_in_another_game(entrant);
}

bool ArenaQueue::is_in_another_game(const Entrant& entrant) const {
    const std::string& id = entrant.player.id;
    return !entrant.player.engine && (log_.expects_at_a_board(id) || starter_.is_at_a_timed_game(id));
}

Millis ArenaQueue::rest_left(const LiveTournament& live, int number, Time now) {
    return std::max(Millis{0}, attendance_of(live, number).free_from - now);
}

bool ArenaQueue::is_free(const LiveTournament& live, int number, Time now) const {
    return !live.tournament.undecided_of(number) && rest_left(live, number, now) == Millis{0} &&
           is_present(live, number, now);
}

bool ArenaQueue::has_just_met_a_free_player(const LiveTournament& live, int number, Time now) const {
    const Pairing* latest = live.tournament.latest_pairing_of(number);
    if (latest == nullptr) return false;
    const int opponent = latest->first == number ? *latest->second : latest->first;
    return live.tournament.have_just_met(number, opponent) && is_free(live, opponent, now);
}

ArenaQueue::Lineup ArenaQueue::line_up(LiveTournament& live, Time now) {
    const Tournament& tournament = live.tournament;
    std::vector<std::pair<Time, int>> waiting;
    int present = 0;
    bool has_company = feed_.is_followed(tournament.code());
    for (int number = 0; number < std::ssize(tournament.entrants()); ++number) {
        const bool is_playing = tournament.undecided_of(number).has_value();
        if (!(is_playing ? tournament.is_active(number) : is_present(live, number, now))) continue;
        ++present;
        has_company = has_company || !tournament.entrants()[number].bot;
        if (is_playing) continue;
        if (const Time since = attendance_of(live, number).free_from; since <= now)
            waiting.emplace_back(since, number);
    }
    // Why somebody waits depends on who else does.
    if (std::exchange(live.waiting_told, waiting.size()) != waiting.size() || now >= live.next_roll_call_at) {
        live.next_roll_call_at = now + between_roll_calls;
        feed_.note_change({Topic::Kind::Standings, tournament.code()});
    }
    if (waiting.size() < 2 || !has_company) return {};

    std::ranges::sort(waiting);
    Lineup lineup;
    for (const auto& [since, number] : waiting) lineup.free.push_back(number);
    if (waiting.size() == 2 && tournament.have_just_met(lineup.free[0], lineup.free[1])) {
        if (present > 2 && now < waiting.back().first + wait_before_a_repeat) return {};
        lineup.may_repeat = true;
    }
    return lineup;
}

}  // namespace gomoku::server
