#pragma once

#include "tests/sim/clients/client.hpp"

namespace gomoku::sim {

/// Makes up one player's next request about a tournament, as its organiser, an entrant or an onlooker.
class TournamentRequestMaker {
public:
    using Made = std::optional<proto::RequestBody>;
    template <class Request>
    using Kind = std::type_identity<Request>;

    TournamentRequestMaker(Surroundings& around, const PlayerHistory& me);

    /// What a player would send, so that tournaments fill, start and go on.
    Made next();

    Made make(Kind<proto::request::CreateTournament>);
    Made make(Kind<proto::request::ListTournaments>);
    Made make(Kind<proto::request::GetTournament>);
    Made make(Kind<proto::request::ListBoards>);
    Made make(Kind<proto::request::JoinTournament>);
    Made make(Kind<proto::request::LeaveTournament>);
    Made make(Kind<proto::request::StartTournament>);
    Made make(Kind<proto::request::ChangeTournament>);
    Made make(Kind<proto::request::EndTournament>);
    Made make(Kind<proto::request::AddEntrant>);
    Made make(Kind<proto::request::RemoveEntrant>);
    Made make(Kind<proto::request::CorrectResult>);
    Made make(Kind<proto::request::ExportResults>);
    Made make(Kind<proto::request::ExportGames>);

private:
    template <class Request>
    Made one() {
        return make(Kind<Request>{});
    }

    Made as_organiser();
    proto::Settings settings(proto::TournamentFormat format);
    std::string code() const { return event_ != nullptr ? event_->head.code : "NOEVENT"; }
    std::string some_entrant();

    Surroundings& around_;
    Dice& dice_;
    const PlayerHistory& me_;
    std::vector<const TournamentHistory*> unfinished_;
    const TournamentHistory* event_ = nullptr;  ///< The one that the request is about.
};

}  // namespace gomoku::sim
