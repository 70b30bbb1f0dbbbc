#include "tools/cli/bridge_seat.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <limits>
#include <sstream>
#include <utility>

#include "client/session/lobby/lobby.hpp"
#include "common/rules/clock_face.hpp"

namespace gomoku::cli {
namespace {

using client::RoomView;
using proto::OfferKind;

constexpr Millis wait_for_a_rematch = std::chrono::minutes(2);

/// The whole position, the moves in their order. Gomocup counts rows from the top.
std::string board_command(const RoomView& room) {
    const Board& board = room.board();
    const Setup setup = room.snapshot().settings.setup.value_or(Setup{});
    std::vector<Move> stones(setup.black.begin(), setup.black.end());
    stones.insert(stones.end(), setup.white.begin(), setup.white.end());
    stones.insert(stones.end(), room.moves().begin(), room.moves().end());
    std::string lines = "BOARD\n";
    for (const Move& at : stones) {
        if (!at) continue;
        lines += fmt::format("{},{},{}\n", at->column, board.size() - 1 - at->row,
                             board.at(*at) == room.turn()->colour ? 1 : 2);
    }
    return lines + "DONE\n";
}

/// Half of a period is free to use, since a turn that ends inside one gets it back.
Millis share_of_clock(const TimeControl& clock, Millis left) {
    const ClockFace face = face_of(clock, left);
    if (face.in_byo_yomi) return face.shown / 2;
    return face.shown / 20 + clock.increment / 2 + clock.period / 2;
}

std::optional<Point> legal_point(const std::string& answer, const RoomView& room) {
    int column = -1;
    int from_top = -1;
    char comma = 0;
    if (!(std::istringstream(answer) >> column >> comma >> from_top) || from_top < 0) return std::nullopt;
    const Point at{column, room.board().size() - 1 - from_top};
    const auto& forbidden = room.turn()->forbidden;
    if (!room.board().is_free(at) || (forbidden && std::ranges::count(*forbidden, at) > 0))
        return std::nullopt;
    return at;
}

}  // namespace

void report(const std::string& news) {
    std::cout << news << '\n' << std::flush;
}

std::optional<std::string> why_not_bridged(const Bridging& job, const proto::Settings& settings) {
    const auto rules = parse_rules(settings.rules);
    if (!rules || !rule_set(*rules).gomocup_mask ||
        (!job.rules.empty() && std::ranges::count(job.rules, settings.rules) == 0)) {
        return "the engine does not play " + settings.rules;
    }
    if (settings.opening != id_of(Opening::Free)) return "the engine plays no opening rule";
    return std::nullopt;
}

BridgeSeat::BridgeSeat(const Bridging& job, client::Rooms& rooms, const std::string& code)
    : job_(job), rooms_(rooms), room_(&rooms.join(code)) {}

bool BridgeSeat::is_busy() const {
    return !has_left() && !ended_at_;
}

bool BridgeSeat::is_playing(const std::string& player_id) const {
    return is_busy() && room_->view() && client::sits_in(room_->view()->snapshot().seats, player_id);
}

bool BridgeSeat::is_slow() const {
    return !has_left() && room_->view() && room_->view()->is_slow();
}

void BridgeSeat::leave(bool keeps_seat) {
    engine_.reset();
    if (!has_left()) rooms_.leave(*std::exchange(room_, nullptr), keeps_seat);
}

void BridgeSeat::step(Millis now) {
    now_ = now;
    if (has_left()) return;
    if (const auto refusal = room_->refusal()) {
        report(fmt::format("cannot sit down: {}", wire_name(*refusal)));
        return leave();
    }
    if (!room_->settled()) return;
    const RoomView& room = *room_->view();
    room.turn() != nullptr ? play(room) : between_games(room);
}

void BridgeSeat::between_games(const RoomView& room) {
    if (!ended_at_ && room.result() != nullptr) {
        const auto winner = room.result()->seat;
        report(fmt::format("{}: {} ({})", room.snapshot().code,
                           !winner                 ? "no winner"
                           : winner == room.seat() ? "won"
                                                   : "lost",
                           wire_name(room.result()->reason)));
    }
    if (room.snapshot().tournament || room.is_slow()) return leave(true);
    if (!ended_at_) ended_at_ = now_;
    engine_.reset();
    question_.reset();
    forfeited_ = false;
    const int opponent = 1 - room.seat().value_or(0);
    if (!room.snapshot().seats[opponent] || now_ - *ended_at_ >= wait_for_a_rematch) return leave();
    if (room.has_offered(opponent, OfferKind::Rematch)) room_->answer(OfferKind::Rematch, true);
}

void BridgeSeat::play(const RoomView& room) {
    ended_at_.reset();
    const int opponent = 1 - room.seat().value_or(0);
    if (forfeited_) return room_->resign();
    if (const auto why = why_not_bridged(job_, room.snapshot().settings)) return forfeit(*why);
    if (room.has_offered(opponent, OfferKind::Takeback)) return room_->answer(OfferKind::Takeback, true);
    if (room.has_offered(opponent, OfferKind::Draw)) return room_->answer(OfferKind::Draw, false);
    // An untimed game may rest, but not in one of the engine's few seats.
    if (room.claim_in(opponent, now_) == Millis{0}) return room_->claim();
    if (question_ && question_->rev != room.snapshot().game->rev) {
        // Gomocup has no way to call off a search.
        engine_.reset();
        question_.reset();
    }
    if (room.is_slow() && !room.my_turn()) return leave(true);
    if (!room.my_turn()) return;
    if (!question_) ask_engine(room);
    hear_engine(room);
}

void BridgeSeat::ask_engine(const RoomView& room) {
    const proto::Settings& settings = room.snapshot().settings;
    if (!engine_) {
        engine_ = std::make_unique<gomocup::PipedEngine>(job_.engine);
        engine_->send(fmt::format("START {}\nINFO rule {}\nINFO timeout_match {}\n", room.board().size(),
                                  *rule_set(*parse_rules(settings.rules)).gomocup_mask,
                                  settings.clock ? starting_time(*settings.clock, *room.seat()).count() : 0));
    }
    const Millis left = (room.is_slow() ? room.due_in(now_) : room.clock(*room.seat(), now_))
                            .value_or(Millis{std::numeric_limits<int>::max()});
    Millis time = std::min(Millis{job_.move_ms}, left / 2);
    if (settings.clock) time = std::min(time, share_of_clock(*settings.clock, left));
    engine_->send(fmt::format("INFO timeout_turn {}\nINFO time_left {}\n{}", time.count(), left.count(),
                              board_command(room)));
    question_ = {room.snapshot().game->rev, now_ + time + Millis{job_.grace_ms}};
}

void BridgeSeat::hear_engine(const RoomView& room) {
    const auto answer = engine_->answer(Millis{1});
    if (answer && !answer->starts_with("OK") && !answer->starts_with("UNKNOWN")) {
        const auto at = legal_point(*answer, room);
        if (!at) return forfeit(fmt::format("the engine answered {:?}", answer->substr(0, 80)));
        question_.reset();
        return room_->play(at, now_);
    }
    if (engine_->is_gone()) return forfeit("the engine has crashed");
    if (now_ >= question_->deadline) forfeit("the engine has stalled");
}

void BridgeSeat::forfeit(const std::string& why) {
    report(fmt::format("{}: resigning, as {}", room_->code(), why));
    engine_.reset();
    question_.reset();
    forfeited_ = true;
}

}  // namespace gomoku::cli
