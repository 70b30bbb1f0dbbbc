#include "server/preview/pictures.hpp"

#include <algorithm>

#include "server/workers/worker.hpp"

namespace gomoku::server {

Pictures::Pictures(Post post) : post_(std::move(post)) {}

Pictures::~Pictures() = default;

void Pictures::get(const BoardPicture& picture, Then then) {
    const std::string version = picture.version();
    const auto kept = std::ranges::find(kept_, version, &std::pair<std::string, Png>::first);
    if (kept != kept_.end()) return then(kept->second);
    if (const auto same = waiting_.find(version); same != waiting_.end()) {
        if (same->second.size() == most_waiting_for_one) return then(nullptr);
        return same->second.push_back(std::move(then));
    }
    if (waiting_.size() == most_in_hand) return then(nullptr);
    waiting_[version].push_back(std::move(then));
    if (!painter_) painter_ = std::make_unique<Worker>(ThreadPriority::Searches);
    painter_->submit([this, picture, version] {
        post_([this, version, png = std::make_shared<const std::string>(picture.png())] {
            painted(version, png);
        });
    });
}

void Pictures::painted(const std::string& version, const Png& png) {
    if (kept_.size() == most_kept) kept_.pop_front();
    kept_.emplace_back(version, png);
    const auto askers = waiting_.extract(version);
    for (const Then& then : askers.mapped()) then(png);
}

}  // namespace gomoku::server
