#include "server/core/rooms/room_codes.hpp"

#include <utility>

namespace gomoku::server {

std::string as_room_code(std::string_view typed) {
    std::string code(typed);
    for (char& letter : code) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return code;
}

void RoomCodes::reserve(std::size_t count) {
    constexpr int checked_at_once = 256;
    while (free_.size() < count) {
        const std::string key = "room codes " + std::to_string(batches_used_);
        if (!candidates_) {
            std::set<std::string> drawn;
            for (int i = 0; i < checked_at_once; ++i) drawn.insert(new_room_code(random_));
            // The store knows every code that has been given out, but not these.
            for (const std::string& code : free_) drawn.erase(code);
            candidates_ = std::make_shared<const std::set<std::string>>(std::move(drawn));
        }
        const std::vector<std::string>& checked =
            reads_.get(key, [key, candidates = candidates_](Archive& archive, Subjects& about) {
                about.push_back(key);
                std::vector codes(candidates->begin(), candidates->end());
                std::erase_if(codes, [&](const std::string& code) { return archive.code_is_taken(code); });
                return codes;
            });
        free_.insert(free_.end(), checked.begin(), checked.end());
        candidates_.reset();
        ++batches_used_;
    }
}

std::string RoomCodes::take() {
    reserve();
    // Drawn by lot, since in their sorted order each code would hint at the next.
    std::swap(free_[random_() % free_.size()], free_.back());
    std::string code = std::move(free_.back());
    free_.pop_back();
    return code;
}

}  // namespace gomoku::server
