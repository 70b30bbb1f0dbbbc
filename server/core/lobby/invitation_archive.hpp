#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/store.hpp"

namespace gomoku::server {

/// The reads of slow seeks and challenges. Each list has the oldest first. They block and throw as an
/// Archive's do.
class InvitationArchive {
public:
    virtual ~InvitationArchive() = default;

    virtual std::optional<StoredInvitation> with_id(const std::string& id) = 0;
    /// Those that the player has made, and the challenges to them.
    virtual std::vector<StoredInvitation> of(const std::string& player_id) = 0;
    virtual std::vector<StoredInvitation> made_before(Time time, int most) = 0;

    // These two leave out the seeks of the banned, and those with a block between maker and asker.
    virtual std::vector<StoredInvitation> seeks(const std::string& asker_id, std::int64_t after,
                                                int most) = 0;
    /// It is never the asker's own.
    virtual std::optional<StoredInvitation> first_in_pool(const std::string& asker_id,
                                                          const std::string& pool) = 0;
};

}  // namespace gomoku::server
