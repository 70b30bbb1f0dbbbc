#include "client/session/tournaments/tournament_actions.hpp"

#include <algorithm>

namespace gomoku::client {

EntrantActions entrant_actions(const proto::Tournament& tournament, const proto::PlayerInfo& player) {
    using Way = EntrantActions::WayIn;
    if (tournament.state == proto::TournamentState::Finished) return {};
    if (!tournament.me) {
        if (!tournament.joinable) return {};
        return {tournament.plan.settings.rated && !player.account ? Way::Register : Way::Join};
    }
    switch (tournament.me->status) {
        case proto::EntrantStatus::Active:
            return {.pause = tournament.state == proto::TournamentState::Running, .withdraw = true};
        case proto::EntrantStatus::Paused:
        case proto::EntrantStatus::NoShow: return {.way_in = Way::Resume, .withdraw = true};
        case proto::EntrantStatus::Withdrawn: return {Way::Resume};
        default: return {};
    }
}

bool organises(const proto::Tournament& tournament, const proto::reply::Welcome& welcome) {
    return welcome.host || tournament.organiser.id == welcome.player.id;
}

bool may_pair_now(const proto::Tournament& tournament) {
    return tournament.awaits && tournament.awaits != proto::RoundWait::Opponents;
}

const proto::Standing* own_row_elsewhere(const proto::Tournament& tournament) {
    const auto is_own = [&](const proto::Standing& row) { return row.player.id == tournament.me->player.id; };
    return tournament.me && std::ranges::none_of(tournament.standings, is_own) ? &*tournament.me : nullptr;
}

}  // namespace gomoku::client
