#include "tests/sim/wire.hpp"

namespace gomoku::sim {

void Wire::on_reply(Connection& to, const Asked& asked, const proto::ReplyBody& reply) {
    if (std::holds_alternative<proto::reply::Error>(reply)) return;
    if (const auto* hello = asked.as<proto::request::Hello>()) {
        to.player = std::get<proto::reply::Welcome>(reply).player.id;
        if (hello->engine) engines.insert(to.player);
    } else if (const auto* leave = asked.as<proto::request::LeaveRoom>()) {
        to.joined.erase(leave->room);
        to.followed.erase(leave->room);
    } else if (const auto* peek = asked.as<proto::request::PeekRoom>()) {
        const auto& seen = std::get<proto::reply::Joined>(reply);
        // This is how a player steps out of a slow room.
        if (seen.seat && seen.room.settings.days_per_move) to.joined.erase(peek->room);
        if (!peek->follow) {
            to.followed.erase(peek->room);
        } else if (seen.seat && !to.is_in(peek->room)) {
            to.followed.insert(peek->room);
        }
    } else if (const auto* joined = std::get_if<proto::reply::Joined>(&reply)) {
        to.followed.erase(joined->room.code);
        to.joined.insert(joined->room.code);
    }
}

}  // namespace gomoku::sim
