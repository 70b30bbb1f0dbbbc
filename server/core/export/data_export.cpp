#include "server/core/export/data_export.hpp"

#include <fmt/core.h>

#include "server/core/export/piece_writer.hpp"

namespace gomoku::server {

proto::ReplyBody DataExport::answer(Session& session, const proto::request::ExportData& request, Time now) {
    const ExportAsker asker{session.person->id(), session.token_hash, club_.clock.date(), now};
    const auto from = request.cursor ? seal_.open(*request.cursor, asker.player_id) : ExportPosition{};
    if (!from) {
        return Error{ErrorCode::Stale,
                     "that cursor is not yours, or the server has restarted since; begin again without one"};
    }
    const ExportPiece& piece = club_.reads.get(
        fmt::format("export for {} from {}", asker.token_hash, to_text(*from)),
        [asker, from](Archive& archive, Subjects& /*about*/) { return write_piece(archive, asker, *from); });
    club_.sessions.charge_work(*session.address, 0, piece.events_replayed, now);
    proto::reply::DataPiece reply{piece.text};
    if (piece.next) reply.cursor = seal_.seal(*piece.next, asker.player_id);
    return reply;
}

}  // namespace gomoku::server
