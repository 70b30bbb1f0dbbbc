#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "server/core/effects.hpp"
#include "server/core/store.hpp"

namespace gomoku::server {

/// Keeps the promise that nothing is told before it is stored. Writes and effects gather in a stage. One
/// stage at a time is being committed, and its effects come out, in order, only when that has succeeded.
class Journal {
public:
    using StageNumber = std::uint64_t;

    void write(Write change) { open_.writes.push_back(std::move(change)); }

    /// Dropped if the commit fails.
    void emit(Effect effect);
    /// Takes its turn, but is true whatever becomes of the commit.
    void emit_regardless(Effect effect);
    /// For an effect that depends on nothing uncommitted, and on no order.
    void emit_at_once(Effect effect) { ready_.push_back(std::move(effect)); }
    /// Runs once all that has been written so far is stored. Dropped if the commit fails.
    void on_commit(std::function<void()> step) { open_.next_steps.push_back(std::move(step)); }
    /// Undoes a change to memory if the commit fails.
    void on_failure(std::function<void()> undo) { open_.undo.push_back(std::move(undo)); }

    /// Holds the reply's place ahead of the events that its request will cause.
    std::size_t reserve_reply(ConnectionId to, const proto::RequestId& id);
    void fill_reply(std::size_t place, proto::ReplyBody body);
    /// Gives the place up, since the reply will come later.
    void postpone_reply(std::size_t place) { open_.held[place] = {}; }

    StageNumber open_stage() const { return open_.number; }
    bool is_settled(StageNumber stage) const {
        return stage < (committing_ ? committing_->number : open_.number);
    }
    std::size_t held_bytes() const { return open_.bytes + (committing_ ? committing_->bytes : 0); }

    /// The next batch to commit; empty while one is under way or there is nothing to store.
    std::optional<Batch> begin_commit();
    void committed();
    /// Abandons the open stage too, which was built on the failed one. Held replies become `unavailable`.
    void commit_failed();
    /// From a failed commit until one succeeds.
    bool is_failing() const { return is_failing_; }

    /// Lets the open stage go if it has nothing to store and nothing to wait for.
    void release_if_idle();
    std::vector<Effect> take_effects() { return std::exchange(ready_, {}); }

private:
    struct Held {
        std::optional<Effect> effect;
        std::optional<proto::RequestId> reply_to;
        bool regardless = false;
    };

    struct Stage {
        StageNumber number = 1;
        Batch writes;
        std::vector<Held> held;
        std::vector<std::function<void()>> undo;
        std::vector<std::function<void()>> next_steps;
        std::size_t bytes = 0;
    };

    Stage close_open_stage();
    void release(Stage stage);
    void abandon(Stage& stage);

    Stage open_;
    std::optional<Stage> committing_;
    std::vector<Effect> ready_;
    bool is_failing_ = false;
};

Line line_of(const proto::Reply& reply);
Line line_of(const proto::Event& event);
Error store_unavailable();

}  // namespace gomoku::server
