#include "server/core/tournaments/live_tournaments.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gomoku::server {
namespace {

constexpr std::size_t longest_tournament_code = 32;
constexpr Millis finished_tournament_is_kept = std::chrono::minutes(1);
constexpr Millis frozen_sheet_is_kept = std::chrono::minutes(1);
constexpr std::size_t most_finished_tournaments_kept = 32;

/// It is indexed and scored here too, to keep that off the network thread.
std::shared_ptr<LiveTournament> read_finished_tournament(Archive& archive, const std::string& code) {
    auto stored = archive.tournaments().with_code(code);
    if (!stored) return nullptr;
    if (stored->head.state != proto::TournamentState::Finished)
        throw DamagedData("a tournament could not be read at the server's start");
    auto live = std::make_shared<LiveTournament>(std::move(*stored));
    live->exact_table({});
    return live;
}

}  // namespace

LiveTournaments::LiveTournaments(Club& club, TournamentLog& log,
                                 const std::vector<StoredTournament>& unfinished)
    : club_(club), log_(log) {
    for (const StoredTournament& stored : unfinished)
        log_.take_up(*(by_code_[stored.head.code] = std::make_shared<LiveTournament>(stored)));
}

LiveTournament* LiveTournaments::look_up(const std::string& code) const {
    const auto found = by_code_.find(code);
    return found == by_code_.end() ? nullptr : found->second.get();
}

LiveTournament* LiveTournaments::load(const std::string& code, Address& asker, Time now) {
    if (code.size() > longest_tournament_code) return nullptr;
    const auto& live = club_.reads.get(subject::tournament(code), [code](Archive& archive, Subjects& about) {
        about = {subject::tournament(code), subject::deleted_names};
        return read_finished_tournament(archive, code);
    });
    if (!live) return nullptr;
    by_code_[code] = live;
    const Tournament& tournament = live->tournament;
    club_.sessions.charge_work(asker, 0, tournament.entrants().size() + tournament.pairings().size(), now);
    return live.get();
}

LiveTournaments::Found LiveTournaments::find(Session& session, std::string_view code_as_sent, Time now) {
    const std::string code = as_room_code(code_as_sent);
    LiveTournament* live = look_up(code);
    if (live == nullptr) live = load(code, *session.address, now);
    if (live != nullptr) {
        live->used_at = now;
        const Tournament& tournament = live->tournament;
        if (tournament.plan().settings.listed || tournament.concerns(session.person->id())) return {live};
    }
    // Once a guesser is throttled, a right guess must look like a wrong one.
    TokenBucket& guesses = session.address->wrong_codes;
    if (const auto retry = guesses.wait(club_.limits.wrong_codes, now))
        return {.error = too_many("wrong codes", *retry)};
    if (live != nullptr) return {live};
    if (!club_.limits.trusted) guesses.take(club_.limits.wrong_codes, now);
    return {.error = Error{ErrorCode::NoSuchTournament, "no tournament has that code"}};
}

LiveTournaments::Found LiveTournaments::find_to_organise(Session& session, std::string_view code_as_sent,
                                                         Time now) {
    Found found = find(session, code_as_sent, now);
    if (found.error || found.live->tournament.head().organiser.id == session.person->id() ||
        club_.people.is_host(session.person->stored))
        return found;
    return {.error = Error{ErrorCode::NotAllowed, "only the organiser may do that"}};
}

void LiveTournaments::reserve_code() {
    const auto is_taken = [&](const std::string& code) {
        return club_.reads.get("tournament code " + code, [code](Archive& archive, Subjects& about) {
            about.push_back(subject::tournament(code));
            return archive.code_is_taken(code) || archive.tournaments().head_of(code);
        });
    };
    while (next_code_.empty() || is_taken(next_code_)) next_code_ = new_room_code(club_.random);
}

LiveTournament& LiveTournaments::create(TournamentHead head) {
    reserve_code();
    head.code = std::exchange(next_code_, {});
    LiveTournament& live = *(by_code_[head.code] = std::make_shared<LiveTournament>(StoredTournament{head}));
    club_.journal.on_failure([this, code = head.code] { by_code_.erase(code); });
    log_.set_head(live, head);
    club_.reads.changed(subject::tournaments_by(head.organiser.id));
    return live;
}

void LiveTournaments::forget_unused(Time now) {
    std::vector<std::pair<Time, std::string>> finished;
    for (const auto& [code, live] : by_code_) {
        std::erase_if(live->sheets,
                      [&](const FrozenSheet& sheet) { return sheet.used_at + frozen_sheet_is_kept <= now; });
        if (live->tournament.is_finished() && club_.journal.is_settled(live->last_write_stage))
            finished.emplace_back(live->used_at, code);
    }
    std::ranges::sort(finished, std::greater{});
    for (std::size_t kept = 0; const auto& [used_at, code] : finished) {
        if (++kept > most_finished_tournaments_kept || used_at + finished_tournament_is_kept <= now)
            by_code_.erase(code);
    }
}

}  // namespace gomoku::server
