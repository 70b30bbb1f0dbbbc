#pragma once

#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "server/app/backups/backup_schedule.hpp"
#include "server/core/hub.hpp"
#include "server/workers/searches.hpp"

namespace gomoku::server {

/// What a host has to see to in good time.
struct Upkeep {
    Date certificate_expiry;
    BackupRecord backups;
    bool has_standby = false;
};

/// Times moves and commits, and writes the page that Prometheus reads.
class Metrics {
public:
    void move_taken() { open_moves_.push_back(Steady::now()); }
    void commit_began();
    void commit_ended(bool stored);
    bool commit_is_stuck() const;
    /// Whether no commit is under way, and the last began at least so long ago.
    bool has_been_idle_for(Millis span) const {
        return !is_committing_ && Steady::now() - commit_began_ >= span;
    }

    std::string page(const Census& census, const Searches::Load& searches, const Upkeep& upkeep) const;
    static std::string page_of_a_standby();

private:
    using Steady = std::chrono::steady_clock;

    class Histogram {
    public:
        void observe(std::chrono::duration<double> time);
        std::string lines(std::string_view name, std::string_view help) const;

    private:
        static constexpr std::array bounds{0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1.0};
        std::array<std::uint64_t, bounds.size() + 1> counts_{};
        double sum_ = 0;
    };

    std::vector<Steady::time_point> open_moves_;
    std::vector<Steady::time_point> committing_moves_;
    Steady::time_point commit_began_;
    bool is_committing_ = false;
    Histogram moves_;
    Histogram commits_;
    std::uint64_t failed_commits_ = 0;
};

}  // namespace gomoku::server
