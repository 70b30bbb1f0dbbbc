#include "common/engine/levels/oversight.hpp"

#include "common/engine/board/pattern_board.hpp"

namespace gomoku::engine {

std::optional<Game> overlooking_last_stone(const Game& game, Threat glaring) {
    const std::vector<Move> moves = game.moves();
    if (moves.size() < 2 || !moves.back()) return std::nullopt;
    const Colour mover = game.turn().next_stone();
    const auto offers = [&](const Game& position, Colour colour, Threat least) {
        const PatternBoard board(Knowledge::of(game.variant().rules), position.board(), mover);
        return board.threats(colour).has_at_least(least);
    };
    if (offers(game, other(mover), glaring)) return std::nullopt;

    Variant variant{.rules = game.variant().rules, .size = game.board().size(), .setup = {.to_move = mover}};
    for (int i = 0; i < variant.size * variant.size; ++i) {
        const Point at = game.board().point_at(i);
        const std::optional<Colour> colour = game.board().at(at);
        if (!colour || at == *moves.back()) continue;
        (colour == Colour::Black ? variant.setup.black : variant.setup.white).push_back(at);
    }
    Game seen(variant);
    if (offers(seen, mover, Threat::FourThree)) return std::nullopt;
    return seen;
}

}  // namespace gomoku::engine
