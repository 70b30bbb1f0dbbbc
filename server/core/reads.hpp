#pragma once

#include <any>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// What a read is about, such as one player or one room. A change to any of them outdates its rows.
using Subjects = std::vector<std::string>;

namespace subject {

/// Their row, tokens, seats and whom they ignore.
inline std::string player(const std::string& id) {
    return "player " + id;
}

inline std::string ratings(const std::string& player_id) {
    return "ratings " + player_id;
}

/// The rooms whose events hold their name.
inline std::string mentions(const std::string& player_id) {
    return "mentions " + player_id;
}

inline std::string last_seen(const std::string& player_id) {
    return "last seen " + player_id;
}

inline std::string name(const std::string& key) {
    return "name " + key;
}

inline std::string address(const std::string& name) {
    return "address " + name;
}

inline std::string room(const std::string& code) {
    return "room " + code;
}

}  // namespace subject

struct ReadJob {
    /// May be called on any thread, and throws nothing that the store does.
    void run(Archive& archive);

    std::string key;
    std::function<std::any(Archive&, Subjects&)> query;
    Journal::StageNumber stage =
        0;  ///< It runs once this is settled, so it sees all that was written by then.
    std::any rows;
    Subjects subjects;
    std::exception_ptr failure;
};

/// Lets the core use the store without blocking. Work that needs rows is stopped where it asks for them, and
/// run afresh when they have come, so it must do all its reading before it changes anything.
///
/// The store shows only what is committed. Rows are therefore read again if a subject of theirs has changed
/// since. Apart from that a read waits only for the commit that its reply would have to wait for anyway.
class Reads {
    struct Entry;

public:
    using Task = std::function<void(Time now)>;

    /// The rows that one piece of work has asked for, kept from one attempt to the next.
    class Progress {
        friend Reads;
        Journal::StageNumber began_in_ = 0;
        std::map<std::string, std::shared_ptr<Entry>> entries_;
        std::shared_ptr<Entry> awaited_;
    };

    explicit Reads(Journal& journal) : journal_(journal) {}

    /// Runs work that may call get(). Returns false if it was stopped for rows; call wait() then.
    template <class Work>
    bool attempt(Progress& progress, Work work) {
        if (progress.began_in_ == 0) progress.began_in_ = journal_.open_stage();
        current_ = &progress;
        try {
            work();
            return true;
        } catch (const RowsMissing&) {
            return false;
        }
    }

    /// Queues the task once the rows that stopped the attempt have come.
    static void wait(const Progress& progress, Task task);

    /// The result of `query(archive, subjects)`, which runs on another thread and so must capture by value.
    /// Equal keys must mean equal queries. Rows with no subject show all that was done before the work began.
    /// Throws StoreFailure if the query did.
    template <class Query>
    const auto& get(const std::string& key, Query query) {
        prefetch(key, std::move(query));
        return std::any_cast<const std::invoke_result_t<Query, Archive&, Subjects&>&>(rows_of(key));
    }

    /// Starts the read without stopping the work, so that several can go to the store together.
    template <class Query>
    void prefetch(const std::string& key, Query query) {
        if (!is_usable(key)) start(key, std::move(query));
    }

    /// Stops the work unless a prefetched read has finished, well or not.
    void await(const std::string& key);

    /// Call with every write that a read with this subject could see.
    void changed(const std::string& subject) { changed(subject, journal_.open_stage()); }
    void changed(const std::string& subject, Journal::StageNumber stage);
    void finished(const ReadJob& job);

    void queue(Task task) { queued_.push_back(std::move(task)); }
    bool has_queued() const { return !queued_.empty(); }
    /// Runs only a few, so that a crowd whose rows came together does not hold up a move.
    void run_queued(Time now);

    /// Forgets the changes from before the last call, and with them any rows that are as old.
    void forget_old_changes();

private:
    struct RowsMissing {};

    struct Entry {
        std::shared_ptr<ReadJob> job;
        bool done = false;
        std::vector<Task> waiting;
    };

    bool is_usable(const std::string& key) const;
    void start(const std::string& key, std::function<std::any(Archive&, Subjects&)> query);
    const std::any& rows_of(const std::string& key);

    Journal& journal_;
    Progress* current_ = nullptr;
    std::unordered_map<std::string, std::shared_ptr<Entry>> running_;  ///< Shared by all who ask meanwhile.
    std::deque<Task> queued_;
    std::unordered_map<std::string, Journal::StageNumber> last_changes_;
    Journal::StageNumber forgotten_up_to_ = 0;
    Journal::StageNumber next_to_forget_ = 0;
};

}  // namespace gomoku::server
