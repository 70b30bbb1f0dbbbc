#include "tests/sim/promises/club_changes.hpp"

namespace gomoku::sim {
namespace {

namespace request = proto::request;
namespace write = server::write;
using proto::EntrantStatus;

Change new_status(const std::string& player, const std::string& code, EntrantStatus status) {
    return {"status", player, code, std::string(wire_name(status))};
}

Change new_result(const std::string& code, int board, proto::BoardResult result) {
    return {"correct", "", code, fmt::format("{} {}", board, wire_name(result))};
}

/// The clients change one thing at a time.
Change new_plan(const request::ChangeTournament& change) {
    if (change.format) return {"format", "", change.tournament, std::string(wire_name(*change.format))};
    if (change.rounds) return {"rounds", "", change.tournament, std::to_string(*change.rounds)};
    return {"hold", "", change.tournament, change.on_hold == true ? "on" : "off"};
}

Change invitation_ended(const std::string& id = "") {
    return {"end an invitation", "", id};
}

std::string entrant_added_by(const request::AddEntrant& add) {
    return add.bot ? "ai:" + *add.bot : add.player.value_or("");
}

bool is_alike(const server::StoredInvitation& open, const std::string& maker, request::Challenge challenge) {
    if (!challenge.settings.size) challenge.settings.size = open.settings.size;
    return open.maker.id == maker && open.challenged && open.challenged->id == challenge.player &&
           open.settings == challenge.settings;
}

struct ClubChangesAsked {
    using Changes = std::vector<Change>;

    Changes operator()(const auto& /*other*/) const { return {}; }

    Changes operator()(const request::Seek& seek) const {
        if (!seek.settings.days_per_move) return {};
        return {{"seek", player, "", "slow"}, invitation_ended()};
    }

    Changes operator()(const request::AcceptSeek& accept) const {
        return {{"seek", player}, invitation_ended(accept.seek)};
    }

    Changes operator()(const request::Challenge& challenge) const {
        if (!challenge.settings.days_per_move) return {};
        return {{"challenge", player, challenge.player}};
    }

    Changes operator()(const request::AnswerChallenge& answer) const {
        if (!answer.accept) return {invitation_ended(answer.challenge)};
        return {{"take a challenge", player}, invitation_ended(answer.challenge)};
    }

    Changes operator()(const request::Withdraw& withdraw) const {
        if (!withdraw.invitation) return {};
        return {invitation_ended(*withdraw.invitation)};
    }

    Changes operator()(const request::FollowPlayer& follow) const {
        return {{"follow", player, follow.player, follow.on ? "on" : "off"}};
    }

    Changes operator()(const request::CreateTournament& create) const {
        return {{"organise", player, "", create.plan.name}};
    }

    Changes operator()(const request::JoinTournament& join) const {
        return {new_status(player, join.tournament, EntrantStatus::Active)};
    }

    Changes operator()(const request::LeaveTournament& leave) const {
        return {new_status(player, leave.tournament,
                           leave.pause ? EntrantStatus::Paused : EntrantStatus::Withdrawn)};
    }

    Changes operator()(const request::AddEntrant& add) const {
        // A person whose removal is taken back must join again by themselves.
        if (add.player) return {{"status", *add.player, add.tournament}};
        return {new_status(entrant_added_by(add), add.tournament, EntrantStatus::Active)};
    }

    Changes operator()(const request::RemoveEntrant& remove) const {
        return {new_status(remove.player, remove.tournament, EntrantStatus::Removed),
                {"correct", "", remove.tournament}};
    }

    Changes operator()(const request::StartTournament& start) const {
        return {{"start", "", start.tournament}};
    }
    Changes operator()(const request::EndTournament& end) const { return {{"call off", "", end.tournament}}; }
    Changes operator()(const request::ChangeTournament& change) const { return {new_plan(change)}; }

    Changes operator()(const request::CorrectResult& correct) const {
        return {new_result(correct.tournament, correct.board, correct.result)};
    }

    const std::string& player;
};

struct IsAlreadySoInATournament {
    bool operator()(const auto& /*other*/) const { return false; }
    bool operator()(const request::JoinTournament& /*join*/) const {
        return is(player, EntrantStatus::Active);
    }
    bool operator()(const request::AddEntrant& add) const {
        return is(entrant_added_by(add), EntrantStatus::Active);
    }
    bool operator()(const request::RemoveEntrant& remove) const {
        return is(remove.player, EntrantStatus::Removed);
    }
    bool operator()(const request::StartTournament& /*start*/) const { return !tournament.is_open(); }
    bool operator()(const request::EndTournament& /*end*/) const {
        return tournament.head.ending.has_value();
    }

    bool operator()(const request::LeaveTournament& leave) const {
        return tournament.is_finished() || !tournament.status_of(player) ||
               is(player, EntrantStatus::Withdrawn) || is(player, EntrantStatus::Removed) ||
               (leave.pause && is(player, EntrantStatus::Paused));
    }

    bool operator()(const request::ChangeTournament& change) const {
        const server::TournamentHead& head = tournament.head;
        return change.format == head.plan.format || (change.rounds && change.rounds == head.plan.rounds) ||
               change.on_hold == head.on_hold;
    }

    bool operator()(const request::CorrectResult& correct) const {
        return correct.board < std::ssize(tournament.pairings) &&
               tournament.pairings[correct.board].result == correct.result;
    }

    bool is(const std::string& id, EntrantStatus status) const { return tournament.status_of(id) == status; }

    const std::string& player;
    const TournamentHistory& tournament;
};

std::optional<Change> change_of_head(const server::TournamentHead& after, const TournamentHistory* known) {
    if (known == nullptr) return Change{"organise", after.organiser.id, "", after.plan.name};
    const server::TournamentHead& before = known->head;
    if (known->is_open() && after.state == proto::TournamentState::Running)
        return Change{"start", "", after.code};
    if (!before.ending && after.ending == proto::TournamentEnd::ByOrganiser)
        return Change{"call off", "", after.code};
    if (after.ending || after.round != before.round) return std::nullopt;
    request::ChangeTournament change{after.code};
    if (after.plan.format != before.plan.format) change.format = after.plan.format;
    if (after.plan.rounds != before.plan.rounds) change.rounds = after.plan.rounds;
    if (after.on_hold != before.on_hold) change.on_hold = after.on_hold;
    return change.format || change.rounds || change.on_hold ? std::optional(new_plan(change)) : std::nullopt;
}

/// One who leaves before the start has no row, and the last entrant moves into their place.
Change change_of_entrant(const write::EntrantChange& change, const TournamentHistory& tournament) {
    if (!change.entrant) return new_status("", change.tournament, EntrantStatus::Withdrawn);
    if (change.number < std::ssize(tournament.entrants)) {
        const std::string& before = tournament.entrants[change.number].player.id;
        if (before != change.entrant->player.id)
            return new_status(before, change.tournament, EntrantStatus::Withdrawn);
    }
    return new_status(change.entrant->player.id, change.tournament, change.entrant->status);
}

}  // namespace

std::vector<Change> club_changes_asked(const proto::RequestBody& request, const std::string& player) {
    return std::visit(ClubChangesAsked{player}, request);
}

bool club_is_already_so(const proto::RequestBody& request, const PlayerHistory& player,
                        const History& history) {
    return std::visit(
        [&]<class Request>(const Request& asked) {
            if constexpr (requires { asked.tournament; }) {
                const TournamentHistory* known = history.find_tournament(asked.tournament);
                return known != nullptr && IsAlreadySoInATournament{player.stored.info.id, *known}(asked);
            } else if constexpr (std::same_as<Request, request::CreateTournament>) {
                return std::ranges::any_of(history.tournaments, [&](const auto& entry) {
                    return entry.second.head.plan.name == asked.plan.name;
                });
            } else if constexpr (std::same_as<Request, request::FollowPlayer>) {
                const PlayerHistory* other = history.find_player(asked.player);
                return player.followed.contains(asked.player) == asked.on ||
                       (other != nullptr && other->is_deleted);
            } else if constexpr (std::same_as<Request, request::Challenge>) {
                return std::ranges::any_of(history.invitations, [&](const auto& entry) {
                    return is_alike(entry.second, player.stored.info.id, asked);
                });
            } else if constexpr (std::same_as<Request, request::Withdraw>) {
                return !history.invitations.contains(asked.invitation.value_or(""));
            } else if constexpr (std::same_as<Request, request::AnswerChallenge>) {
                return !asked.accept && !history.invitations.contains(asked.challenge);
            } else {
                return false;
            }
        },
        request);
}

std::optional<Change> club_change_made(const server::Write& write, const History& history) {
    if (const auto* follow = std::get_if<write::Follow>(&write))
        return Change{"follow", follow->player_id, follow->other_id, follow->on ? "on" : "off"};
    if (const auto* made = std::get_if<write::Invitation>(&write)) {
        const server::StoredInvitation& invitation = *made->invitation;
        return invitation.challenged ? Change{"challenge", invitation.maker.id, invitation.challenged->id}
                                     : Change{"seek", invitation.maker.id, "", "slow"};
    }
    if (const auto* ended = std::get_if<write::EndInvitation>(&write)) return invitation_ended(ended->id);
    if (const auto* change = std::get_if<write::TournamentChange>(&write))
        return change_of_head(*change->head, history.find_tournament(change->head->code));
    if (const auto* change = std::get_if<write::EntrantChange>(&write))
        return change_of_entrant(*change, history.tournaments.at(change->tournament));
    if (const auto* change = std::get_if<write::PairingChange>(&write); change && change->pairing.corrected) {
        const auto& result = change->pairing.result;
        if (history.tournaments.at(change->tournament).pairings.at(change->id).result != result)
            return new_result(change->tournament, change->id, result.value());
    }
    return std::nullopt;
}

bool club_change_may_come_unasked(const server::Write& write, const History& history,
                                  const server::Limits& limits, Millis served) {
    if (std::holds_alternative<write::EndInvitation>(write))
        return served >= std::chrono::days(limits.invitation_days);
    if (const auto* change = std::get_if<write::EntrantChange>(&write)) {
        const TournamentHistory& tournament = history.tournaments.at(change->tournament);
        const Change made = change_of_entrant(*change, tournament);
        const auto has_gone = [&](const server::Entrant& entrant) {
            return history.is_gone(entrant.player.id) &&
                   made.agrees_with(new_status(entrant.player.id, "", EntrantStatus::Withdrawn));
        };
        // The tournament promise judges who is a no-show.
        return made.agrees_with(new_status("", "", EntrantStatus::NoShow)) ||
               std::ranges::any_of(tournament.entrants, has_gone);
    }
    const auto* change = std::get_if<write::TournamentChange>(&write);
    const TournamentHistory* known =
        change != nullptr ? history.find_tournament(change->head->code) : nullptr;
    if (known == nullptr) return false;
    const server::TournamentHead& after = *change->head;
    if (known->is_open() && !after.ending)
        return after.plan.starts_at && after.state == proto::TournamentState::Running;
    const bool was_waiting = known->is_open() || known->head.on_hold;
    return was_waiting && (history.is_gone(after.organiser.id) ||
                           (after.ending && served >= std::chrono::days(limits.keep_days)));
}

}  // namespace gomoku::sim
