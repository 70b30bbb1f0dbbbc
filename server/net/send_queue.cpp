#include "server/net/send_queue.hpp"

#include <utility>

namespace gomoku::server {

void SendQueue::push(std::shared_ptr<const std::string> text) {
    if (text->empty()) return;
    bytes_ += text->size();
    texts_.push_back(std::move(text));
}

std::size_t SendQueue::copy_to(std::span<char> out) const {
    std::size_t length = 0;
    for (std::size_t i = first_; i < texts_.size() && length < out.size(); ++i) {
        length += texts_[i]->copy(&out[length], out.size() - length, i == first_ ? offset_ : 0);
    }
    return length;
}

std::string_view SendQueue::first_line() const {
    const std::string_view text = std::string_view(*texts_[first_]).substr(offset_);
    return text.substr(0, text.find('\n'));
}

void SendQueue::drop(std::size_t bytes) {
    constexpr std::size_t most_idle_capacity = 4;
    bytes_ -= bytes;
    offset_ += bytes;
    while (first_ < texts_.size() && offset_ >= texts_[first_]->size()) {
        offset_ -= texts_[first_]->size();
        texts_[first_++].reset();
    }
    // Moving up only when half has gone keeps the cost of a text constant.
    if (2 * first_ < texts_.size()) return;
    texts_.erase(texts_.begin(), texts_.begin() + static_cast<std::ptrdiff_t>(std::exchange(first_, 0)));
    if (texts_.empty() && texts_.capacity() > most_idle_capacity) texts_.shrink_to_fit();
}

}  // namespace gomoku::server
