#include "server/core/tournaments/tournament.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

std::vector<int> entrants_in(const Pairing& pairing) {
    if (pairing.is_bye()) return {pairing.first};
    return {pairing.first, *pairing.second};
}

}  // namespace

Tournament::Tournament(StoredTournament stored) : head_(std::move(stored.head)) {
    for (int number = 0; Entrant & entrant : stored.entrants) set_entrant(number++, std::move(entrant));
    for (int id = 0; Pairing & pairing : stored.pairings) set_pairing(id++, std::move(pairing));
}

void Tournament::set_entrant(int number, std::optional<Entrant> entrant) {
    if (number < std::ssize(entrants_)) {
        numbers_.erase(entrants_[number].player.id);
        if (is_in_table(number)) --count_in_table_;
    } else {
        entrants_.emplace_back();
        pairings_by_entrant_.emplace_back();
    }
    if (!entrant) {
        entrants_.pop_back();
        pairings_by_entrant_.pop_back();
        return;
    }
    numbers_[entrant->player.id] = number;
    entrants_[number] = std::move(*entrant);
    if (is_in_table(number)) ++count_in_table_;
}

void Tournament::set_pairing(int id, std::optional<Pairing> pairing) {
    undecided_.erase(id);
    unstarted_.erase(id);
    if (!pairing) {
        for (const int number : entrants_in(pairings_.back())) {
            pairings_by_entrant_[number].pop_back();
            if (!is_in_table(number)) --count_in_table_;
        }
        pairings_.pop_back();
        return;
    }
    if (id == std::ssize(pairings_)) {
        for (const int number : entrants_in(*pairing)) {
            if (!is_in_table(number)) ++count_in_table_;
            pairings_by_entrant_[number].push_back(id);
        }
        pairings_.emplace_back();
    }
    if (pairing->is_undecided()) undecided_.insert(id);
    if (pairing->is_undecided() && !pairing->room) unstarted_.insert(id);
    pairings_[id] = std::move(*pairing);
}

bool Tournament::may_pair() const {
    return head_.state == proto::TournamentState::Running && !head_.ending && !head_.on_hold;
}

std::optional<int> Tournament::number_of(const std::string& player_id) const {
    const auto found = numbers_.find(player_id);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

bool Tournament::concerns(const std::string& player_id) const {
    return head_.organiser.id == player_id || numbers_.contains(player_id);
}

int Tournament::count_active() const {
    return static_cast<int>(std::ranges::count(entrants_, proto::EntrantStatus::Active, &Entrant::status));
}

bool Tournament::is_in_table(int number) const {
    using enum proto::EntrantStatus;
    const auto status = entrants_[number].status;
    return (status != Withdrawn && status != Removed) || !pairings_by_entrant_[number].empty();
}

const Pairing* Tournament::latest_pairing_of(int number) const {
    const std::vector<int>& ids = pairings_by_entrant_[number];
    return ids.empty() ? nullptr : &pairings_[ids.back()];
}

std::optional<int> Tournament::undecided_of(int number) const {
    const Pairing* latest = latest_pairing_of(number);
    if (latest == nullptr || !latest->is_undecided()) return std::nullopt;
    return pairings_by_entrant_[number].back();
}

bool Tournament::have_just_met(int one, int other) const {
    return latest_pairing_of(one) != nullptr && latest_pairing_of(one) == latest_pairing_of(other);
}

}  // namespace gomoku::server
