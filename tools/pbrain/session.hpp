#pragma once

#include <functional>
#include <iosfwd>
#include <thread>

#include "common/engine/random.hpp"
#include "tools/pbrain/settings.hpp"
#include "tools/pbrain/stones.hpp"

namespace gomoku::pbrain {

/// A conversation with a Gomocup manager. It thinks on a second thread, so that END is heard at once,
/// even behind INFO. Every command takes effect in its turn.
class Session {
public:
    Session(std::istream& input, std::ostream& output, std::string level, std::uint64_t seed)
        : input_(input), output_(output), level_(std::move(level)), random_(seed) {}

    /// Returns at END or the end of the input.
    void run();

private:
    using Deadline = std::chrono::steady_clock::time_point;
    using Thought = std::function<std::string(Deadline, const std::stop_token&)>;

    std::optional<std::string> read_line();
    std::vector<std::string> read_until_done();
    void say(const std::string& line);

    void finish_thinking();
    void obey(const std::string& command, std::string_view argument);
    void start(std::optional<std::int64_t> size);
    void info(std::string_view argument);
    void move_on(Stones next);
    void swap2(const std::vector<std::string>& points);

    const Stones& stones() const;
    Rules rules() const;
    void think(Thought thought);
    Action choose(const Game& game, Deadline deadline, const std::stop_token& stop);

    std::istream& input_;
    std::ostream& output_;
    std::string level_;
    engine::Random random_;
    Settings settings_;
    std::optional<Stones> stones_;
    std::optional<engine::Engine> engine_;
    std::size_t table_bytes_ = 0;
    /// Time that INFO took. It has no answer, so the manager's clock for the next move may have been running.
    Deadline::duration unseen_delay_{};
    std::vector<std::string> held_info_;  ///< Kept back while the thinker uses the settings.
    bool ended_ = false;
    std::jthread
        thinker_;  ///< Declared last, so that it stops before the members that it uses are destroyed.
};

}  // namespace gomoku::pbrain
