#include "tests/sim/machine.hpp"

#include "server/core/tournaments/pairing_job.hpp"
#include "tests/sim/fake_passwords.hpp"

namespace gomoku::sim {

using namespace std::chrono_literals;

constexpr const char* read_failure = "a read fails";

Machine::Machine(const server::Limits& limits, const PlantedFault& planted, Dice& dice, TrueTime& time,
                 Observer& observer, Tally& tally)
    : limits_(limits),
      planted_(planted),
      dice_(dice),
      time_(time),
      observer_(observer),
      tally_(tally),
      storage_(make_storage(dice, planted.disk_ignores_syncs)) {
    planted_.limits(limits_);
    storage_->reopen(false);
    start_core();
}

void Machine::preset(const server::Batch& batch) {
    storage_->store().commit(batch);
    observer_.preset(batch);
}

std::shared_ptr<Link> Machine::accept(const std::string& address) {
    const auto link = links_.emplace_back(std::make_shared<Link>(Link{++last_link_}));
    observer_.opened(link->id);
    hub_->connected(link->id, address, time_.now);
    hub_->secured(link->id);
    return link;
}

bool Machine::read_from(Link& link) {
    if (!link.server_holds || (link.to_server.empty() && link.client_holds)) return false;
    if (link.to_server.empty()) {
        drop(link);
        return true;
    }
    proto::Request request = std::move(link.to_server.front());
    link.to_server.pop_front();
    observer_.received(link.id, request);
    planted_.request(request);
    hub_->received(link.id, proto::encode(request), time_.now);
    pump();
    return true;
}

void Machine::drop(Link& link) {
    if (!std::exchange(link.server_holds, false)) return;
    const server::ConnectionId id = link.id;
    link.to_client.resize(dice_.below(link.to_client.size() + 1));
    std::erase_if(links_, [&](const auto& open) { return open->id == id; });
    // One that still awaits a reply is not hidden, or the core would go on to store what nobody is told.
    const bool is_hidden =
        planted_.hides_dropped_links && observer_.wire().connections.at(id).unanswered.empty();
    observer_.closed(id);
    if (is_hidden) return;
    hub_->disconnected(id, time_.now);
    pump();
}

void Machine::later(Millis longest, std::function<void()> job) {
    jobs_.emplace(time_.now + dice_.between(0ms, longest), std::move(job));
}

void Machine::do_next_job() {
    jobs_.extract(jobs_.begin()).mapped()();
    pump();
}

void Machine::advance_to(server::Instant instant) {
    if (instant <= time_.now) return;
    time_.served += instant - std::exchange(time_.now, instant);
    if (commit_) time_.served = std::min(time_.served, commit_->served_at_most);
    if (reads_ > 0) time_.served = std::min(time_.served, served_at_most_while_reading_);
}

void Machine::run_for(Millis span) {
    const server::Instant until = time_.now + span;
    for (;;) {
        const server::Instant wake_at = hub_->next_wake();
        const server::Instant job_at = jobs_.empty() ? server::Instant::max() : jobs_.begin()->first;
        if (std::min(wake_at, job_at) > until) return advance_to(until);
        advance_to(std::min(wake_at, job_at));
        if (job_at < wake_at) {
            do_next_job();
        } else {
            hub_->wake(time_.now);
            pump();
        }
    }
}

bool Machine::finish_work() {
    for (bool worked = false;; worked = true) {
        pump();
        if (hub_->next_wake() <= time_.now) {
            hub_->wake(time_.now);
        } else if (!jobs_.empty()) {
            do_next_job();
        } else {
            return worked;
        }
    }
}

/// The core reads its clock first, so that the gap which it sees is the stall and no more.
void Machine::stall(Millis span) {
    pump();
    observer_.note("a stall begins");
    time_.now += span;
    tally_.count(Fault::Stall);
}

void Machine::plan(Fault fault) {
    if (!planned_) planned_ = fault;
}

void Machine::cancel_plans() {
    planned_.reset();
    slows_next_read_ = fails_next_read_ = false;
}

void Machine::pump() {
    if (auto batch = hub_->begin_commit(time_.now)) begin_commit(std::move(*batch));
    std::vector<server::Effect> effects = hub_->take_effects(time_.now);
    planted_.effects(effects);
    for (server::Effect& effect : effects) carry_out(effect);
    if (!commit_) observer_.idle();
}

void Machine::carry_out(server::Effect& effect) {
    if (const auto* lines = std::get_if<server::effect::Send>(&effect)) {
        send(*lines);
    } else if (const auto* rows = std::get_if<server::effect::Read>(&effect)) {
        read(rows->job);
    } else if (const auto* close = std::get_if<server::effect::Close>(&effect)) {
        later(20ms, [this, id = close->connection] {
            const auto link = std::ranges::find(links_, id, [](const auto& open) { return open->id; });
            if (link != links_.end()) drop(**link);
        });
    } else if (auto* search = std::get_if<server::effect::Search>(&effect)) {
        // One that was called off answers too, as it does when it finishes in the same instant.
        later(200ms, [this, job = std::move(*search->job)] {
            hub_->search_finished(job.ticket, engine::choose_action(job.game, job.request, {}), time_.now);
        });
    } else if (const auto* pair = std::get_if<server::effect::Pair>(&effect)) {
        later(dice_.one_in(8) ? 1500ms : 100ms, [this, job = pair->job] {
            job->run();
            hub_->pairing_finished(*job, time_.now);
        });
    } else if (const auto* hash = std::get_if<server::effect::HashPasswords>(&effect)) {
        later(80ms, [this, id = hash->connection, job = *hash->job] {
            hub_->passwords_hashed(id, fake_verdict(job, dice_.bits()), time_.now);
        });
    } else if (const auto* log = std::get_if<server::effect::Log>(&effect); log != nullptr && log->is_fault) {
        if (log->text != read_failure) throw BrokenPromise("log", log->text);
    }
}

void Machine::send(const server::effect::Send& lines) {
    // A seek outlives its link for a moment, and may still be told that it has ended.
    if (!observer_.wire().connections.contains(lines.to)) return;
    const auto link = std::ranges::find(links_, lines.to, [](const auto& open) { return open->id; });
    for (std::string_view rest = *lines.line; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n') + 1);
        rest.remove_prefix(line.size());
        auto message = observer_.sent(lines.to, line);
        if (link != links_.end()) (*link)->to_client.push_back(std::move(message));
    }
}

/// Reading the rows and handing them over are steps apart, so that anything can change between.
void Machine::read(const std::shared_ptr<server::ReadJob>& job) {
    if (reads_++ == 0) served_at_most_while_reading_ = time_.served + longest_ordinary_delay;
    reads_wait_until_ = std::max(reads_wait_until_, time_.now);
    if (std::exchange(slows_next_read_, false)) {
        tally_.count(Fault::SlowRead);
        reads_wait_until_ += longest_ordinary_delay + dice_.between(1ms, dice_.one_in(20) ? 8000ms : 400ms);
    }
    jobs_.emplace(reads_wait_until_ + dice_.between(0ms, 10ms), [this, job] {
        if (std::exchange(fails_next_read_, false)) {
            tally_.count(Fault::FailedRead);
            observer_.read_failed();
            job->failure = std::make_exception_ptr(server::StoreFailure(read_failure));
        } else {
            job->run(storage_->store().archive());
        }
        later(10ms, [this, job] {
            --reads_;
            served_at_most_while_reading_ = time_.served + longest_ordinary_delay;
            hub_->read_finished(*job, time_.now);
        });
    });
}

void Machine::begin_commit(server::Batch batch) {
    observer_.batch_taken();
    planted_.batch(batch);
    commit_ = {std::move(batch), std::exchange(planned_, std::nullopt),
               time_.served + longest_ordinary_delay};
    Millis wait = dice_.between(0ms, 15ms);
    if (commit_->fault == Fault::SlowSync)
        wait += longest_ordinary_delay + dice_.between(1ms, dice_.one_in(20) ? 8000ms : 400ms);
    jobs_.emplace(time_.now + wait, [this] { store_batch(); });
}

/// Adds a row by which the store will show whether it has this batch.
std::string Machine::mark(server::Batch& batch) {
    const std::string id = "batch " + std::to_string(++marks_);
    batch.emplace_back(server::write::NewPlayer{{{id, id}}});
    return id;
}

bool Machine::holds(const std::string& mark) {
    return storage_->store().archive().player_with_id(mark).has_value();
}

void Machine::check_refused_batches() {
    for (const std::string& refused : refused_marks_) {
        if (holds(refused)) throw BrokenPromise("storage", refused + " was refused, but is stored");
    }
}

void Machine::store_batch() {
    const std::optional<Fault> fault = commit_->fault;
    if (fault == Fault::CrashBeforeCommit) return crash_with(*fault);
    if (fault == Fault::SlowSync) tally_.count(*fault);

    if (fault == Fault::FailedWrite) storage_->plan(Storage::Trouble::FailedWrite, dice_.below(6));
    if (fault == Fault::CrashDuringCommit) storage_->plan(Storage::Trouble::Death, dice_.below(12));
    if (fault == Fault::FailedSync || fault == Fault::FailedSyncThenCrash)
        storage_->plan(Storage::Trouble::FailedSync, 0);

    const std::string id = storage_->has_plan() ? mark(commit_->batch) : "";
    bool stored = false;
    try {
        planted_.commit(storage_->store(), commit_->batch);
        stored = true;
    } catch (const server::StoreFailure& failure) {
        observer_.note(failure.what());
    } catch (const server::CommitInDoubt&) {
        if (fault != Fault::CrashDuringCommit) throw;
    }
    const bool struck = !id.empty() && !storage_->has_plan();
    storage_->cancel_plan();
    if (!id.empty()) commit_->batch.pop_back();

    if (fault == Fault::CrashDuringCommit && !stored) {
        doubtful_mark_ = id;
        return crash_with(*fault);
    }
    if (stored) {
        observer_.batch_stored(commit_->batch);
        if (fault == Fault::CrashDuringCommit || fault == Fault::CrashAfterCommit)
            return crash_with(Fault::CrashAfterCommit);
    } else if (struck) {
        refused_marks_.push_back(id);
        if (fault != Fault::FailedSyncThenCrash) tally_.count(*fault);
    } else {
        throw BrokenPromise("storage", "a batch was refused on a sound disk");
    }
    later(15ms, [this, stored] { end_commit(stored); });
}

void Machine::end_commit(bool stored) {
    const std::optional<Fault> fault = std::exchange(commit_, std::nullopt)->fault;
    if (!stored) observer_.commit_failed();
    stored ? hub_->committed(time_.now) : hub_->commit_failed(time_.now);
    pump();
    observer_.commit_told();
    if (!stored && fault == Fault::FailedSyncThenCrash) crash_with(*fault);
}

void Machine::start_core() {
    hub_ = std::make_unique<server::Hub>(
        limits_, storage_->store().archive().starting_state(), time_.now, [this] { return time_.date(); },
        [this] { return dice_.bits(); }, server::Credentials{.host_key = host_key});
}

void Machine::crash_with(Fault fault) {
    tally_.count(fault);
    crash(dice_.between(100ms, 100s));
}

void Machine::kill_core() {
    const bool power_is_lost = dice_.one_in(2);
    observer_.note(power_is_lost ? "the power is lost" : "the process is killed");
    if (power_is_lost) ++tally_.power_cuts;
    for (const auto& link : std::exchange(links_, {})) {
        link->server_holds = false;
        link->to_client.resize(dice_.below(link->to_client.size() + 1));
    }
    jobs_.clear();
    reads_ = 0;
    storage_->reopen(power_is_lost);

    check_refused_batches();
    refused_marks_.clear();
    if (const auto id = std::exchange(doubtful_mark_, std::nullopt); id && holds(*id))
        observer_.batch_stored(commit_->batch);
    commit_.reset();
    observer_.crashed();
    observer_.read_back(storage_->store().archive(), false);
}

void Machine::crash(Millis downtime) {
    const auto is_running = [](const auto& entry) {
        return entry.second.head.state == proto::TournamentState::Running;
    };
    if (std::ranges::any_of(observer_.history().tournaments, is_running)) ++tally_.crashes_in_tournaments;
    kill_core();
    time_.now += downtime;
    start_core();
}

void Machine::skip_time(const std::string& code, Millis lead) {
    kill_core();
    const server::Time from = storage_->store().archive().starting_state().running_time;
    const auto room = storage_->store().archive().load_room(code);
    const Millis until_due = room && room->deadline ? room->deadline->due - from : 0ms;
    const Millis span = until_due > 0ms ? std::max(0ms, until_due - lead) : 24h;
    observer_.note(fmt::format("{} ms are skipped", span.count()));
    storage_->store().commit({server::write::RunningTimeReached{from + span}});
    time_.now += span;
    time_.served += span;
    observer_.skipped();
    start_core();
}

void Machine::audit() {
    storage_->reopen(true);
    check_refused_batches();
    observer_.read_back(storage_->store().archive(), true);
}

}  // namespace gomoku::sim
