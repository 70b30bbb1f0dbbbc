#pragma once

#include <boost/container/small_vector.hpp>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace gomoku::server {

/// What one peer has yet to be sent. The texts are shared, so a broadcast is held once for all who get it.
class SendQueue {
public:
    void push(std::shared_ptr<const std::string> text);
    /// Fills as much of `out` as it can from the front, and returns how much. The bytes stay queued.
    std::size_t copy_to(std::span<char> out) const;
    /// Without its newline. The queue must not be empty.
    std::string_view first_line() const;
    void drop(std::size_t bytes);

    std::size_t bytes() const { return bytes_; }
    bool empty() const { return bytes_ == 0; }

private:
    /// A reply and its event fit without the heap. An empty deque would take 600 bytes.
    boost::container::small_vector<std::shared_ptr<const std::string>, 2> texts_;
    std::size_t first_ = 0;   ///< The texts before this one are sent.
    std::size_t offset_ = 0;  ///< So is this much of it.
    std::size_t bytes_ = 0;
};

}  // namespace gomoku::server
