#include "client/desktop/scribe.hpp"

#include <utility>

#include "client/desktop/screens/wording.hpp"

namespace gomoku::client {
namespace {

records::Result result_of(const proto::Result& result) {
    using Cause = records::Result::Cause;
    using Outcome = records::Result::Outcome;
    if (result.outcome == proto::Outcome::Draw) return records::Result{Outcome::Draw};
    if (!result.winner) return records::Result{Outcome::Void};
    if (result.reason == proto::Reason::Resignation)
        return records::win_for(*result.winner, Cause::Resignation);
    if (result.reason == proto::Reason::Time) return records::win_for(*result.winner, Cause::Time);
    return records::win_for(*result.winner,
                            result.reason == proto::Reason::Abandoned ? Cause::Forfeit : Cause::Unstated);
}

/// Until an opening settles the colours, the seat that lays the first stone stands as Black.
records::Names names_at(const proto::Seats& seats, records::Names names, int opener = 0) {
    if (names == records::Names{} && seats[0] && seats[1])
        names = {seat_name(seats[opener]), seat_name(seats[1 - opener])};
    for (const auto& seat : seats) {
        if (seat && seat->colour)
            (seat->colour == Colour::Black ? names.black : names.white) = seat_name(seat);
    }
    return names;
}

Variant variant_in(const proto::Settings& settings) {
    return proto::variant_of(settings).value_or(
        Variant{.size = settings.size.value_or(Variant{}.size), .setup = settings.setup.value_or(Setup{})});
}

}  // namespace

records::Record record_of(const proto::PastGame& game) {
    return records::make_record(variant_in(game.settings), game.moves, names_at(game.seats, {}),
                                result_of(game.result));
}

void Scribe::follow(const RoomView& room, bool shared_screen, Profile& profile) {
    const proto::Snapshot& state = room.snapshot();
    const std::string key =
        state.game ? GameLibrary::key_of(state.code, state.game->id, room.seat().value_or(-1)) : "";
    if (std::exchange(key_, key) != key || key.empty()) {
        const auto name = profile.games().name_with(key);
        kept_ = name.has_value();
        game_ = (name ? profile.games().read(*name) : std::nullopt).value_or(KeptGame{});
    }
    const auto result = room.result() != nullptr ? std::optional(result_of(*room.result())) : std::nullopt;
    KeptGame game{records::make_record(variant_in(state.settings), room.moves(),
                                       names_at(state.seats, game_.record.names,
                                                room.turn() != nullptr ? room.turn()->seat : 0),
                                       result),
                  std::nullopt, !state.settings.bot && !shared_screen, shared_screen};
    if (room.seat() && state.seats[*room.seat()] && !shared_screen)
        game.own_colour = state.seats[*room.seat()]->colour;
    if (game == game_) return;
    game_ = std::move(game);

    // Someone who takes a seat at a finished game did not play it.
    const bool played =
        room.seat() && state.game && (room.turn() != nullptr || game_.own_colour || shared_screen);
    kept_ = kept_ || (played && room.moves().size() > state.settings.moves.size());
    if (kept_) profile.keep(key_, game_);
}

}  // namespace gomoku::client
