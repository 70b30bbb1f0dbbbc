#include "tests/sim/clients/tournament_request_maker.hpp"

// Two throws of the dice never share a call's arguments, whose order differs between compilers.
namespace gomoku::sim {

namespace request = proto::request;
using namespace std::chrono_literals;
using Made = std::optional<proto::RequestBody>;
using proto::TournamentFormat;

TournamentRequestMaker::TournamentRequestMaker(Surroundings& around, const PlayerHistory& me)
    : around_(around), dice_(around.dice), me_(me) {
    const auto& all = around.history.tournaments;
    for (const auto& [code, tournament] : all) {
        if (!tournament.is_finished()) unfinished_.push_back(&tournament);
    }
    if (!unfinished_.empty() && !dice_.one_in(10)) {
        event_ = dice_.pick(unfinished_);
    } else if (!all.empty()) {
        event_ = &dice_.pick(all).second;
    }
}

Made TournamentRequestMaker::next() {
    const auto holds_people = [](const TournamentHistory* one) {
        return !one->head.plan.settings.days_per_move;
    };
    if (me_.stored.info.account && unfinished_.size() < 4 &&
        std::ranges::count_if(unfinished_, holds_people) < 2 && dice_.one_in(4))
        return one<request::CreateTournament>();
    if (event_ == nullptr) return std::nullopt;

    const std::string& id = me_.stored.info.id;
    if ((event_->head.organiser.id == id || me_.stored.host_key_hash) && !dice_.one_in(3)) {
        if (Made made = as_organiser()) return made;
    }
    if (event_->status_of(id) != proto::EntrantStatus::Active) {
        if (dice_.one_in(event_->is_open() ? 2 : 6)) return one<request::JoinTournament>();
    } else if (dice_.one_in(60)) {
        return one<request::LeaveTournament>();
    }
    if (!dice_.one_in(4)) return std::nullopt;
    return dice_.one_in(3) ? one<request::ListBoards>() : one<request::GetTournament>();
}

Made TournamentRequestMaker::as_organiser() {
    if (event_->head.on_hold) return request::ChangeTournament{.tournament = code(), .on_hold = false};
    // This also pairs a round that waits for its players.
    if (event_->head.due && !event_->is_open() && dice_.one_in(8)) return one<request::StartTournament>();
    if (event_->is_open() && dice_.below(12) < event_->entrants.size() && event_->entrants.size() > 2)
        return one<request::StartTournament>();
    switch (dice_.below(24)) {
        case 0:
        case 1:
        case 2:
        case 3: return one<request::AddEntrant>();
        case 4:
        case 5: return one<request::CorrectResult>();
        case 6: return one<request::RemoveEntrant>();
        case 7: return one<request::ChangeTournament>();
        case 8: return dice_.one_in(3) ? one<request::EndTournament>() : std::nullopt;
        default: return std::nullopt;
    }
}

proto::Settings TournamentRequestMaker::settings(TournamentFormat format) {
    proto::Settings chosen{.rules = "tictactoe"};
    if (dice_.one_in(10)) chosen = {.rules = "standard", .size = 9, .opening = "swap2"};
    if (format != TournamentFormat::Arena && dice_.one_in(6)) {
        chosen.days_per_move = 1;
    } else if (!dice_.one_in(6)) {
        static constexpr std::array clocks{TimeControl{3s}, TimeControl{6s, 500ms},
                                           TimeControl{1s, 0s, 2, 2s}};
        chosen.clock = dice_.pick(clocks);
    }
    chosen.rated = dice_.one_in(3);
    chosen.listed = !dice_.one_in(4);
    return chosen;
}

std::string TournamentRequestMaker::some_entrant() {
    return event_ == nullptr || event_->entrants.empty() ? "nobody" : dice_.pick(event_->entrants).player.id;
}

Made TournamentRequestMaker::make(Kind<request::CreateTournament> /*kind*/) {
    if (unfinished_.size() > 4) return std::nullopt;
    static constexpr std::array formats{TournamentFormat::Swiss, TournamentFormat::RoundRobin,
                                        TournamentFormat::Arena};
    proto::TournamentPlan plan{.name = around_.unique("Cup"), .format = dice_.pick(formats)};
    plan.settings = settings(plan.format);
    plan.rounds = 2 + static_cast<int>(dice_.below(3));
    plan.twice = dice_.one_in(4);
    plan.duration = dice_.between(5s, 20s);
    plan.pause = dice_.one_in(2) ? 0ms : dice_.between(0s, 1s);
    if (dice_.one_in(6)) plan.starts_at = around_.time.date().time_since_epoch() + dice_.between(1s, 5s);
    return request::CreateTournament{plan, around_.unique("key")};
}

Made TournamentRequestMaker::make(Kind<request::ListTournaments> /*kind*/) {
    return request::ListTournaments{.finished = dice_.one_in(2), .follow = dice_.one_in(2)};
}

Made TournamentRequestMaker::make(Kind<request::GetTournament> /*kind*/) {
    return request::GetTournament{.tournament = code(), .games = dice_.one_in(8), .follow = dice_.one_in(2)};
}

Made TournamentRequestMaker::make(Kind<request::ListBoards> /*kind*/) {
    return request::ListBoards{
        .tournament = code(), .limit = 6, .moves = dice_.one_in(4), .follow = dice_.one_in(2)};
}

Made TournamentRequestMaker::make(Kind<request::JoinTournament> /*kind*/) {
    return request::JoinTournament{code()};
}

Made TournamentRequestMaker::make(Kind<request::LeaveTournament> /*kind*/) {
    return request::LeaveTournament{code(), dice_.one_in(2)};
}

Made TournamentRequestMaker::make(Kind<request::StartTournament> /*kind*/) {
    return request::StartTournament{code()};
}

Made TournamentRequestMaker::make(Kind<request::ChangeTournament> /*kind*/) {
    request::ChangeTournament change{code()};
    if (dice_.one_in(2)) {
        change.on_hold = !dice_.one_in(4);
    } else if (dice_.one_in(2)) {
        change.rounds = 1 + static_cast<int>(dice_.below(5));
    } else {
        change.format = dice_.one_in(2) ? TournamentFormat::Swiss : TournamentFormat::RoundRobin;
    }
    return change;
}

Made TournamentRequestMaker::make(Kind<request::EndTournament> /*kind*/) {
    return request::EndTournament{code()};
}

Made TournamentRequestMaker::make(Kind<request::AddEntrant> /*kind*/) {
    request::AddEntrant add{code()};
    if (dice_.one_in(2)) {
        add.bot = dice_.one_in(2) ? "random" : "beginner";
    } else if (!around_.wire.engines.empty() && dice_.one_in(3)) {
        add.player = dice_.pick(around_.wire.engines);
    } else {
        add.player = some_entrant();
    }
    return add;
}

Made TournamentRequestMaker::make(Kind<request::RemoveEntrant> /*kind*/) {
    return request::RemoveEntrant{code(), some_entrant()};
}

/// The latest boards are likelier, since their games may be running.
Made TournamentRequestMaker::make(Kind<request::CorrectResult> /*kind*/) {
    if (event_ == nullptr || event_->pairings.empty()) return std::nullopt;
    const std::size_t boards = event_->pairings.size();
    const std::size_t among = dice_.one_in(2) ? boards : std::min<std::size_t>(boards, 3);
    const auto board = static_cast<int>(boards - 1 - dice_.below(among));
    return request::CorrectResult{code(), board, static_cast<proto::BoardResult>(1 + dice_.below(6))};
}

Made TournamentRequestMaker::make(Kind<request::ExportResults> /*kind*/) {
    return request::ExportResults{code()};
}

Made TournamentRequestMaker::make(Kind<request::ExportGames> /*kind*/) {
    return request::ExportGames{code()};
}

}  // namespace gomoku::sim
