#include "server/store/sql/batch_writes.hpp"

#include "server/store/sql/invitation_table.hpp"
#include "server/store/sql/moderation_writes.hpp"
#include "server/store/sql/player_writes.hpp"
#include "server/store/sql/rating_tables.hpp"
#include "server/store/sql/room_writes.hpp"
#include "server/store/sql/tournament_tables.hpp"

namespace gomoku::server {

void store_batch(Sql& sql, const Batch& batch) {
    for (const Write& change : batch) std::visit([&](const auto& one) { store(sql, one); }, change);
}

}  // namespace gomoku::server
