#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/preview/board_picture.hpp"

namespace gomoku::server {

class Worker;

/// Paints boards on a thread of low priority, and keeps the latest. All calls are on its owner's thread.
class Pictures {
public:
    /// Gets null if too much is waiting already.
    using Then = std::function<void(std::shared_ptr<const std::string> png)>;
    /// Has a task run on the owner's thread, unless that has stopped. It is called on another.
    using Post = std::function<void(std::function<void()>)>;

    static constexpr std::size_t most_kept = 32;
    static constexpr std::size_t most_in_hand = 16;
    static constexpr std::size_t most_waiting_for_one = 64;

    explicit Pictures(Post post);
    ~Pictures();

    /// Calls `then` once: now or later.
    void get(const BoardPicture& picture, Then then);

private:
    using Png = std::shared_ptr<const std::string>;

    void painted(const std::string& version, const Png& png);

    Post post_;
    std::deque<std::pair<std::string, Png>> kept_;  ///< By version, the oldest first.
    std::map<std::string, std::vector<Then>> waiting_;
    std::unique_ptr<Worker> painter_;  ///< Started by the first picture.
};

}  // namespace gomoku::server
