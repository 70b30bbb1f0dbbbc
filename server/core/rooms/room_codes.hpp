#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/reads.hpp"
#include "server/core/secrets.hpp"

namespace gomoku::server {

/// A code is read in either case.
std::string as_room_code(std::string_view typed);

/// Codes that no room has had. They are checked against the store many at a time, so that few new rooms wait.
class RoomCodes {
public:
    RoomCodes(const Random& random, Reads& reads) : random_(random), reads_(reads) {}

    /// Reads, if it must, so that the next `count` calls of take() need not.
    void reserve(std::size_t count = 1);
    std::string take();

private:
    const Random& random_;
    Reads& reads_;
    std::shared_ptr<const std::set<std::string>> candidates_;
    std::vector<std::string> free_;
    int batches_used_ = 0;
};

}  // namespace gomoku::server
