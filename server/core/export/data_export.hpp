#pragma once

#include "server/core/club.hpp"
#include "server/core/export/cursor.hpp"

namespace gomoku::server {

/// Hands a player all that is stored about them, a piece at a time. It remembers nothing between pieces.
class DataExport {
public:
    explicit DataExport(Club& club) : club_(club), seal_(club.random) {}

    proto::ReplyBody answer(Session& session, const proto::request::ExportData& request, Time now);

private:
    Club& club_;
    CursorSeal seal_;
};

}  // namespace gomoku::server
