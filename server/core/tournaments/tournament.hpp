#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/tournaments/stored_tournament.hpp"

namespace gomoku::server {

/// A tournament's rows, with the indexes that make each question about one entrant cheap.
class Tournament {
public:
    explicit Tournament(StoredTournament stored);

    void set_head(TournamentHead head) { head_ = std::move(head); }
    /// These two replace a row, add the next one, or, given none, remove the last.
    void set_entrant(int number, std::optional<Entrant> entrant);
    void set_pairing(int id, std::optional<Pairing> pairing);

    const TournamentHead& head() const { return head_; }
    const std::string& code() const { return head_.code; }
    const proto::TournamentPlan& plan() const { return head_.plan; }
    const std::vector<Entrant>& entrants() const { return entrants_; }
    const std::vector<Pairing>& pairings() const { return pairings_; }
    /// The ids of the pairings that have no result, and of those among them that have no game yet.
    const std::set<int>& undecided() const { return undecided_; }
    const std::set<int>& unstarted() const { return unstarted_; }

    bool is_open() const { return head_.state == proto::TournamentState::Open; }
    bool is_finished() const { return head_.state == proto::TournamentState::Finished; }
    bool is_arena() const { return plan().format == proto::TournamentFormat::Arena; }
    bool may_pair() const;

    std::optional<int> number_of(const std::string& player_id) const;
    bool concerns(const std::string& player_id) const;
    bool is_active(int number) const { return entrants_[number].status == proto::EntrantStatus::Active; }
    int count_active() const;
    /// Those who left or were removed before they were ever paired are in no table.
    bool is_in_table(int number) const;
    int count_in_table() const { return count_in_table_; }

    /// Null if they were never paired.
    const Pairing* latest_pairing_of(int number) const;
    /// The id of the entrant's pairing that has no result.
    std::optional<int> undecided_of(int number) const;
    /// Whether each one's latest pairing was with the other.
    bool have_just_met(int one, int other) const;

private:
    TournamentHead head_;
    std::vector<Entrant> entrants_;
    std::vector<Pairing> pairings_;
    std::unordered_map<std::string, int> numbers_;
    std::vector<std::vector<int>> pairings_by_entrant_;
    std::set<int> undecided_;
    std::set<int> unstarted_;
    int count_in_table_ = 0;
};

}  // namespace gomoku::server
