#pragma once

#include <optional>
#include <string_view>

#include "common/engine/engine.hpp"

namespace gomoku::pbrain {

/// `hash_size` goes up to two to this power, in KiB.
inline constexpr int max_hash_exponent = 22;

/// The whole of `text` as a number, but for spaces around it.
std::optional<std::int64_t> parse_number(std::string_view text);
std::string_view trimmed(std::string_view text);

/// What the manager has said with INFO.
class Settings {
public:
    /// `key` is in capitals. Returns false for a known key with a value that makes no sense.
    bool set(std::string_view key, std::string_view value);

    /// Empty where the manager asked for rules that the engine does not play.
    std::optional<Rules> rules() const;
    engine::Limits limits() const;
    /// What remains of limits(), with room for a hard move to take longer if there is a clock.
    engine::Limits paced(engine::Limits usual) const;
    std::size_t table_bytes() const;
    /// The bits of `show_detail`: Yixin's MESSAGE lines, and Rapfi's INFO lines.
    bool shows_messages() const { return (detail_ & 1) != 0; }
    bool shows_blocks() const { return (detail_ & 2) != 0; }

    /// These two keep the match's clock for a manager that does not send `time_left`.
    void start_game();
    void charge(Millis thought) { spent_ += thought; }

private:
    Millis usable_turn() const;
    std::optional<Millis> clock() const;

    Millis turn_time_{5000};
    Millis match_time_{0};
    Millis increment_{0};
    std::optional<Millis> time_left_;
    Millis spent_{0};  ///< Since the game began, or since the last `time_left`.
    std::int64_t max_memory_ = 0;
    std::int64_t hash_kibibytes_ = 0;
    std::int64_t detail_ = 0;
    std::int64_t rule_mask_ = 0;
    std::int64_t threads_ = 1;
    std::int64_t max_depth_ = 0;
    std::int64_t max_nodes_ = 0;
};

}  // namespace gomoku::pbrain
