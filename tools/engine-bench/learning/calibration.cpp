#include <fmt/core.h>

#include <fstream>
#include <mutex>
#include <sstream>

#include "common/coach/review.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/in_parallel.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {
namespace {

/// The review's winning chances beside what came of them, in bands of ten points.
class Calibration {
public:
    void add_game(std::span<const coach::Ply> plies, std::optional<Colour> winner,
                  const coach::Review& review) {
        std::array<Band, band_count> game{};
        for (std::size_t i = 0; i < plies.size(); ++i) {
            const double chance = review.moves[i].found.win_chance;
            Band& band = game[chance == 0 ? 0 : 1 + static_cast<int>(chance * 10)];
            ++band.moves;
            band.said += chance;
            band.scored += half_points(winner, plies[i].colour()) / 2.0;
        }
        for (int i = 0; i < band_count; ++i) {
            bands_[i].moves += game[i].moves;
            bands_[i].said += game[i].said;
            bands_[i].scored += game[i].scored;
            bands_[i].squared_misses += std::pow(game[i].scored - game[i].said, 2);
        }
    }

    void print() const {
        double worst = 0;
        double misses = 0;
        int moves = 0;
        for (int i = 0; i < band_count; ++i) {
            const Band& band = bands_[i];
            if (band.moves == 0) continue;
            const double points = 100.0 / band.moves;
            const bool forced = i == 0 || i == band_count - 1;
            fmt::print("{:>9}: {:6} moves, said {:5.1f}%, scored {:5.1f}% ± {:.1f}\n",
                       forced ? "forced" : fmt::format("{} to {}", 10 * i - 10, 10 * i), band.moves,
                       band.said * points, band.scored * points,
                       1.96 * std::sqrt(band.squared_misses) * points);
            if (forced) continue;
            worst = std::max(worst, std::abs(band.scored - band.said) * points);
            misses += std::abs(band.scored - band.said);
            moves += band.moves;
        }
        if (moves == 0) throw std::runtime_error("the games have no undecided position");
        fmt::print("off by {:.1f} points on average, and {:.1f} in the worst band\n", 100 * misses / moves,
                   worst);
    }

private:
    /// The first and the last are for forced results.
    static constexpr int band_count = 12;

    struct Band {
        int moves = 0;
        double said = 0;
        double scored = 0;
        double squared_misses = 0;  ///< By game, since a game's moves share one result.
    };

    std::array<Band, band_count> bands_{};
};

/// As `match --record` writes them: a colour, its score and the moves.
std::vector<PlayedGame> recorded_games(const std::string& path, const Variant& variant) {
    // An opening's stones were given, so what followed them says nothing of their chances.
    constexpr std::size_t longest_opening = 6;
    std::ifstream file(path);
    std::vector<PlayedGame> games;
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        std::string colour;
        double score = 0;
        if (!(words >> colour >> score) || (colour != "black" && colour != "white") ||
            (score != 0 && score != 0.5 && score != 1))
            throw std::runtime_error("bad game: " + line);
        PlayedGame& played = games.emplace_back(PlayedGame{.game = Game(variant)});
        played.opening_length = longest_opening;
        if (score != 0.5) played.winner = (colour == "black") == (score == 1) ? Colour::Black : Colour::White;
        for (std::string word; words >> word;) {
            const Move move = parse_point(word);
            if ((!move && word != "pass") || played.game.play(action_for(move)))
                throw std::runtime_error("bad game: " + line);
        }
    }
    if (games.empty()) throw std::runtime_error("no games in " + path);
    return games;
}

PlayedGame new_game(const CalibrateOptions& options, const Variant& variant, int number) {
    engine::Engine player(small_table_bytes);
    engine::Random random(options.seed << 32 | number);
    Game opening = level_opening(variant, player, options.nodes / 4, random);
    return play_out(std::move(opening), player, player, {.nodes = options.nodes, .move_only = true},
                    variant.size * variant.size);
}

/// A long game's end is left out: the many even chances of a draw would hide the errors before them.
std::vector<coach::Ply> plies_after_opening(const PlayedGame& played) {
    std::vector<coach::Ply> plies;
    Game game(played.game.variant());
    for (const Move& move : played.game.moves()) {
        if (game.board().stone_count() >= long_game) break;
        if (game.history().size() >= played.opening_length) plies.push_back({game, move});
        game.play(action_for(move));
    }
    return plies;
}

}  // namespace

void run_calibrate(const CalibrateOptions& options) {
    const Variant variant{.rules = options.rules, .size = options.size};
    if (const auto why = why_unplayable(variant)) throw std::runtime_error(in_english(*why));
    const auto recorded =
        options.record.empty() ? std::vector<PlayedGame>{} : recorded_games(options.record, variant);
    const int count = recorded.empty() ? options.games : static_cast<int>(recorded.size());
    Calibration calibration;
    int done = 0;
    std::mutex mutex;
    in_parallel(options.threads, count, [&](int number) {
        const PlayedGame played = recorded.empty() ? new_game(options, variant, number) : recorded[number];
        const std::vector<coach::Ply> plies = plies_after_opening(played);
        coach::Analyst analyst(options.review_nodes);
        const coach::Review review = coach::review(plies, std::nullopt, analyst);
        const std::lock_guard lock(mutex);
        calibration.add_game(plies, played.winner, review);
        if (++done % 50 == 0) fmt::print(stderr, "{} of {} games\n", done, count);
        return true;
    });
    calibration.print();
}

}  // namespace gomoku::bench
