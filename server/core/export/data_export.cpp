#include "server/core/export/data_export.hpp"

namespace gomoku::server {

Response answer(Club& /*club*/, Session& /*session*/, const proto::request::ExportData& /*request*/,
                Time /*now*/) {
    return store_unavailable();
}

}  // namespace gomoku::server
