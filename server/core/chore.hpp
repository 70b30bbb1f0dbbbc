#pragma once

#include <functional>
#include <utility>

#include "server/core/reads.hpp"

namespace gomoku::server {

/// Work that no request asks for and that may need the store. It is done a slice to a commit, so that games
/// go on between the slices.
class Chore {
public:
    /// Does one slice, and returns whether there may be more.
    using Slice = std::function<bool(Time now)>;

    Chore(Journal& journal, Reads& reads, Slice slice)
        : journal_(journal), reads_(reads), slice_(std::move(slice)) {}
    Chore(const Chore&) = delete;
    Chore& operator=(const Chore&) = delete;

    /// If it is under way, it runs once more afterwards.
    void start(Time now);
    /// Starts it again if a read or a commit of its last slice failed.
    void retry(Time now);

private:
    void attempt(Time now);
    void go_on(bool has_more);

    Journal& journal_;
    Reads& reads_;
    Slice slice_;
    Reads::Progress progress_;
    bool under_way_ = false;
    bool asked_again_ = false;
    bool failed_ = false;
};

}  // namespace gomoku::server
