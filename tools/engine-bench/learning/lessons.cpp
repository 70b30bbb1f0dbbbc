#include <fmt/core.h>

#include <fstream>
#include <map>
#include <mutex>

#include "common/engine/levels/player.hpp"
#include "common/engine/search/root_search.hpp"
#include "tools/engine-bench/commands.hpp"
#include "tools/engine-bench/detours.hpp"
#include "tools/engine-bench/in_parallel.hpp"
#include "tools/engine-bench/self_play.hpp"
#include "tools/training/lesson_file.hpp"

namespace gomoku::bench {
namespace {

using namespace engine;
using training::Lesson;

class Teacher {
public:
    Teacher(const LessonsOptions& options, const Network* network, int game_number)
        : options_(options), random_(options.seed << 32 | game_number) {
        // Most people play on 15x15, and Gomocup's main league on 20x20.
        variant_.size = random_.pick(std::array{15, 15, 15, 15, 15, 15, 16, 17, 18, 19, 20, 20});
        engine_.use_tables();
        if (network) engine_.use(*network);
    }

    /// The game's stones in order, then its detours.
    std::vector<Lesson> play() {
        constexpr int longest_game = 120;
        Game game = random_.percent(25) ? rough_opening() : opening();
        std::vector<Lesson> lessons;
        for (const Move& move : game.moves()) lessons.push_back(lesson_at(*move, lessons.size()));
        std::vector<Lesson> detours;
        while (true) {
            const Analysis analysis = judge(game, lessons.back());
            const bool won = is_win(analysis.score) && !lessons.back().is(Lesson::Quiet);
            if (won || !analysis.best || game.board().stone_count() >= longest_game) break;
            if (lessons.back().is(Lesson::Quiet) && random_.percent(60))
                add_detour(game, *analysis.best, detours);
            game.play(Place{*analysis.best});
            lessons.push_back(lesson_at(*analysis.best, lessons.size()));
        }
        if (!is_decided(lessons.back().score)) lessons.back().score = 0;
        lessons.insert(lessons.end(), detours.begin(), detours.end());
        return lessons;
    }

private:
    Lesson lesson_at(Point at, std::size_t ply, std::uint8_t flags = 0) const {
        return {.cell = static_cast<std::int16_t>(cell_of(at)),
                .ply = static_cast<std::int16_t>(ply),
                .size = static_cast<std::uint8_t>(variant_.size),
                .flags = flags};
    }

    /// The opening's stones are close together or scattered, and most openings are even.
    Game opening() {
        const int tolerance = random_.pick(std::array{100, 100, 100, 200, 200, 400, 800});
        for (int tries = 0; tries < 1000; ++tries) {
            Game game(variant_);
            const Point middle =
                point_near(game.board().centre(), random_.between(1, (variant_.size - 3) / 2), random_);
            const int radius = random_.pick(std::array{1, 2, 2, 3, 3, 4, 4, 6, 10});
            for (const int stones = random_.between(1, 8); game.board().stone_count() < stones;)
                game.play(Place{point_near(middle, radius, random_)});
            if (game.ending()) continue;
            if (std::abs(engine_.analyse(game, {.nodes = options_.nodes / 4}).score) < tolerance) return game;
        }
        return rough_opening();
    }

    /// What a coach must judge too: stones thrown away at the edge, and weak play.
    Game rough_opening() {
        Game game(variant_);
        const int last = variant_.size - 1;
        const Point centre = game.board().centre();
        const Point middle = point_near(centre, random_.between(0, 4), random_);
        for (const int stones = random_.between(1, 9); game.board().stone_count() < stones;) {
            const Point far = point_near(centre, last / 2 + 3, random_);
            const Point astray{std::clamp(far.column, 0, last), std::clamp(far.row, 0, last)};
            game.play(Place{random_.percent(40) ? astray : point_near(middle, 2, random_)});
        }
        const TurnRequest weak{random_.pick(std::array{"beginner", "novice", "classic"}), random_.next()};
        for (int moves = random_.between(-40, 30); moves > 0 && !game.ending(); --moves)
            game.play(choose_action(game, weak, {}));
        return game.ending() ? rough_opening() : game;
    }

    Analysis judge(const Game& game, Lesson& lesson) {
        PatternBoard board = board_of(game, Knowledge::of(options_.rules));
        const bool quiet = is_quiet(board);
        const Analysis analysis = engine_.analyse(game, {.nodes = quiet ? options_.nodes : options_.nodes / 8,
                                                         .noise = noise_for_variety(game),
                                                         .seed = random_.next()});
        if (analysis.best) lesson.best = static_cast<std::int16_t>(cell_of(*analysis.best));
        if (quiet) lesson.flags |= Lesson::Quiet;
        lesson.score = static_cast<std::int16_t>(analysis.score);
        return analysis;
    }

    void add_detour(Game& game, Point best, std::vector<Lesson>& detours) {
        PatternBoard board = board_of(game, Knowledge::of(options_.rules));
        const Cell cell = detour_from(board, cell_of(best),
                                      random_.pick(std::array{6, 6, 6, 6, 6, 6, 30, 30, 90}), random_);
        if (cell == no_cell) return;
        board.play(cell);
        if (board.threats(board.waiter()).has_at_least(Threat::Five) || !is_quiet(board)) return;
        detours.push_back(lesson_at(point_of(cell), game.history().size(), Lesson::Detour));
        game.play(Place{point_of(cell)});
        if (game.ending()) {
            detours.pop_back();
        } else {
            judge(game, detours.back());
        }
        game.undo();
    }

    const LessonsOptions& options_;
    Variant variant_{.rules = options_.rules};
    Engine engine_{small_table_bytes / 2};
    Random random_;
};

/// Writes the games in the order of their numbers, so that the threads do not change the file.
class LessonFile {
public:
    explicit LessonFile(const LessonsOptions& options) : options_(options), file_(options.output) {
        file_ << training::lesson_header(options.rules);
        check();
    }

    void add(int number, std::vector<Lesson> game) {
        const std::lock_guard lock(mutex_);
        early_[number] = std::move(game);
        while (const auto next = early_.extract(games_)) {
            const auto bytes = std::as_bytes(std::span(next.mapped()));
            file_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
            positions_ += std::ranges::count_if(
                next.mapped(), [](const Lesson& lesson) { return lesson.is(Lesson::Quiet); });
            if (++games_ % 10'000 == 0) fmt::print(stderr, "{} of {} games\n", games_, options_.games);
        }
    }

    void finish() {
        check();
        fmt::print("{}: {} games, {} positions\n", options_.output, games_, positions_);
    }

private:
    void check() {
        if (!file_.flush()) throw std::runtime_error("cannot write " + options_.output);
    }

    const LessonsOptions& options_;
    std::ofstream file_;
    std::mutex mutex_;
    std::map<int, std::vector<Lesson>> early_;
    int games_ = 0;
    std::int64_t positions_ = 0;
};

}  // namespace

void run_lessons(const LessonsOptions& options) {
    if (Network::rules_for(options.rules) != options.rules)
        throw std::runtime_error(fmt::format("no network is trained under {}", id_of(options.rules)));
    const auto network = options.network.empty() ? nullptr : Network::read(options.network);
    LessonFile file(options);
    in_parallel(options.threads, options.games, [&](int number) {
        file.add(number, Teacher(options, network.get(), number).play());
        return true;
    });
    file.finish();
}

}  // namespace gomoku::bench
