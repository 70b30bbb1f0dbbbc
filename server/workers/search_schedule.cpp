#include "server/workers/search_schedule.hpp"

#include <algorithm>

#include "common/engine/search/timing.hpp"

namespace gomoku::server {
namespace {

/// However late the others are, a search gets this long to find a sound move.
constexpr Millis shortest_search{2};
/// The least that `master` plans for.
constexpr Millis shortest_think{20};
/// A player with no clock would rather wait this long than meet a weaker level.
constexpr Millis usual_patience{5000};
/// What a move may cost a clock on a full server even if its search is the shortest.
constexpr Millis crowded_move{150};

/// How long a move may take in a crowd, its wait included.
Millis patience_of(const SearchJob& job) {
    const engine::TurnRequest& request = job.request;
    const Millis patience = std::max(request.think_time, usual_patience);
    if (!request.time_left) return patience;
    // Enough is kept back to fill the board in such a crowd. This move gets half of its part of that, since
    // storing and passing on a move take time too, and a share of the rest.
    const Board& board = job.game.board();
    const int moves_left = (board.size() * board.size() - board.stone_count()) / 2 + 1;
    const Millis left = std::max(Millis{0}, *request.time_left);
    const Millis kept = std::clamp(crowded_move - request.increment, Millis{0}, left / moves_left);
    return std::min(patience, kept / 2 + engine::share_of_clock(left - kept * moves_left, request.increment));
}

}  // namespace

void SearchSchedule::add(SearchJob job, Instant now) {
    const Instant due = now + patience_of(job);
    waiting_.insert(std::ranges::upper_bound(waiting_, due, {}, &Waiting::due),
                    {due, now, std::make_unique<SearchJob>(std::move(job))});
}

std::unique_ptr<SearchJob> SearchSchedule::begin(Instant now) {
    if (waiting_.empty() || running_.size() == threads_) return nullptr;
    Waiting next = std::move(waiting_.front());
    waiting_.pop_front();
    running_.push_back({next.job->ticket.number, next.due, now});

    engine::TurnRequest& request = next.job->request;
    // A level that goes by time plans for less while there is a queue, so that it answers as soon as usual.
    const auto threads = static_cast<Millis::rep>(threads_);
    const auto demand = std::max(threads, static_cast<Millis::rep>(waiting_.size() + running_.size()));
    request.think_time =
        std::min(request.think_time, std::max(shortest_think, request.think_time * threads / demand));
    if (request.time_left) {
        const auto waited = std::chrono::ceil<Millis>(now - next.since);
        request.time_left = std::max(Millis{0}, *request.time_left - waited);
    }
    return std::move(next.job);
}

void SearchSchedule::remove(std::uint64_t number) {
    if (std::erase_if(running_, [&](const Running& search) { return search.number == number; }) > 0) return;
    std::erase_if(waiting_, [&](const Waiting& search) { return search.job->ticket.number == number; });
}

std::optional<SearchSchedule::Hurry> SearchSchedule::next_hurry() const {
    const std::size_t first_without_thread = threads_coming();
    if (waiting_.size() <= first_without_thread) return std::nullopt;
    std::optional<Hurry> next;
    for (const Running& search : running_) {
        if (search.hurried) continue;
        // The queue is served in rounds of one search a thread, and this search is in the first. It gets the
        // longest time with which, if all took as long, every round would end when its first search is due.
        auto share = search.due - search.since;
        int round = 2;
        for (std::size_t place = first_without_thread; place < waiting_.size(); place += threads_) {
            share = std::min(share, (waiting_[place].due - search.since) / round++);
        }
        const Instant at = search.since + std::max<Instant::duration>(share, shortest_search);
        if (!next || at < next->at) next = {search.number, at};
    }
    return next;
}

void SearchSchedule::mark_hurried(std::uint64_t number) {
    const auto search = std::ranges::find(running_, number, &Running::number);
    if (search != running_.end()) search->hurried = true;
}

std::size_t SearchSchedule::threads_coming() const {
    return threads_ - std::ranges::count(running_, false, &Running::hurried);
}

}  // namespace gomoku::server
