#include "client/session/tournaments/shown_tournament.hpp"

#include "client/session/shown_text.hpp"

namespace gomoku::client {
namespace {

void clean_standing(proto::Standing& standing) {
    clean(standing.player);
    if (standing.bot) standing.bot = shown_text(*standing.bot);
    for (proto::RoundEntry& entry : standing.games) {
        if (entry.opponent) clean(*entry.opponent);
    }
}

void clean_tournament(proto::Tournament& tournament) {
    tournament.code = shown_text(tournament.code);
    tournament.plan.name = shown_text(tournament.plan.name, 512);
    clean(tournament.plan.settings);
    clean(tournament.organiser);
    for (proto::Standing& standing : tournament.standings) clean_standing(standing);
    if (tournament.me) clean_standing(*tournament.me);
}

}  // namespace

void clean_tournament_reply(proto::ReplyBody& reply) {
    if (auto* shown = std::get_if<proto::reply::TournamentShown>(&reply)) {
        clean_tournament(shown->tournament);
    } else if (auto* list = std::get_if<proto::reply::TournamentList>(&reply)) {
        for (proto::Tournament& tournament : list->tournaments) clean_tournament(tournament);
    } else if (auto* round = std::get_if<proto::reply::BoardList>(&reply)) {
        for (proto::PlayerInfo& player : round->byes) clean(player);
        for (proto::TournamentBoard& board : round->boards) {
            for (proto::PlayerInfo& player : board.players) clean(player);
        }
    }
}

}  // namespace gomoku::client
