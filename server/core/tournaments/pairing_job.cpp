#include "server/core/tournaments/pairing_job.hpp"

#include "server/core/tournaments/pairing/arena.hpp"
#include "server/core/tournaments/pairing/swiss.hpp"

namespace gomoku::server {

void PairingJob::run() {
    if (history.format == proto::TournamentFormat::Arena) {
        answer = {pairing::pair_arena(pairing::standings_of(history), free, may_repeat, history.seed)};
    } else {
        answer = pairing::pair_swiss(history);
    }
}

}  // namespace gomoku::server
