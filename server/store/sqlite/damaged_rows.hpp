#pragma once

#include <vector>

#include "server/store/damage.hpp"
#include "server/store/sqlite/vetting.hpp"

namespace gomoku::server {

class Statements;

struct DamagedRows {
    std::vector<DamagedRow> rooms;
    std::vector<DamagedRow> games;
};

/// Replays every room and finished game, in a database of any version, and tests their checksums. With none
/// to go by, a game must also be the same as in its room; if it is not, either could be wrong, and both
/// count.
DamagedRows find_damaged_rows(Statements& sql, Checksums checksums);

}  // namespace gomoku::server
