#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/core/hub.hpp"
#include "tests/sim/observer.hpp"
#include "tests/sim/planted_fault.hpp"
#include "tests/sim/storage.hpp"

namespace gomoku::sim {

/// The server's machine: the real core and the real store, with simulated threads, clocks and disk.
/// It drives the core as the real server does, and shows the observer all that goes in and out.
class Machine {
public:
    Machine(const server::Limits& limits, const PlantedFault& planted, Dice& dice, TrueTime& time,
            Observer& observer, Tally& tally);

    /// Adds rows that no read has asked for yet.
    void preset(const server::Batch& batch);

    std::shared_ptr<Link> accept(const std::string& address);
    /// Takes the link's next request, or notices that the client has gone. False if there was neither.
    bool read_from(Link& link);
    void drop(Link& link);
    const std::vector<std::shared_ptr<Link>>& links() const { return links_; }

    void run_for(Millis span);
    /// Does all the work that is under way, in no time. False if there was none.
    bool finish_work();

    void stall(Millis span);
    /// The fault strikes the next commit, unless another is waiting to.
    void plan(Fault fault);
    void slow_next_read() { slows_next_read_ = true; }
    void fail_next_read() { fails_next_read_ = true; }
    void cancel_plans();
    void crash(Millis downtime);
    /// Restarts with the stored running time moved on to `lead` before the room's deadline, or by a day if it
    /// has none to come. To run the core through a day would take a million wakes.
    void skip_time(const std::string& code, Millis lead);
    /// Cuts the power, and has the promises read back all that was ever stored.
    void audit();

private:
    /// Taking a batch, storing it and telling the core are steps apart, so that anything can fall between.
    struct Commit {
        server::Batch batch;
        std::optional<Fault> fault;
        Millis served_at_most{};  ///< Beyond this, the disk is holding the server up.
    };

    void later(Millis longest, std::function<void()> job);
    void do_next_job();
    void advance_to(server::Instant instant);
    void pump();
    void carry_out(server::Effect& effect);
    void send(const server::effect::Send& lines);
    void read(const std::shared_ptr<server::ReadJob>& job);

    void begin_commit(server::Batch batch);
    void store_batch();
    void end_commit(bool stored);
    std::string mark(server::Batch& batch);
    bool holds(const std::string& mark);
    void check_refused_batches();

    void kill_core();
    void start_core();
    void crash_with(Fault fault);

    server::Limits limits_;
    const PlantedFault& planted_;
    Dice& dice_;
    TrueTime& time_;
    Observer& observer_;
    Tally& tally_;

    std::unique_ptr<Storage> storage_;
    std::unique_ptr<server::Hub> hub_;

    std::vector<std::shared_ptr<Link>> links_;
    server::ConnectionId last_link_ = 0;
    std::multimap<server::Instant, std::function<void()>> jobs_;
    std::optional<Commit> commit_;
    std::optional<Fault> planned_;
    bool slows_next_read_ = false;
    bool fails_next_read_ = false;
    int reads_ = 0;
    server::Instant reads_wait_until_;
    Millis served_at_most_while_reading_{};
    int marks_ = 0;
    std::vector<std::string> refused_marks_;  ///< Since the last crash.
    std::optional<std::string> doubtful_mark_;
};

}  // namespace gomoku::sim
