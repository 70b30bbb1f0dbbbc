#include "tools/pbrain/settings.hpp"

#include <algorithm>
#include <charconv>

#include "common/engine/search/timing.hpp"

namespace gomoku::pbrain {

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

std::optional<std::int64_t> parse_number(std::string_view text) {
    text = trimmed(text);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || end != text.end()) return std::nullopt;
    return number;
}

bool Settings::set(std::string_view key, std::string_view value) {
    const std::optional<std::int64_t> number = parse_number(value);
    // A clock that has run out may be sent as a negative number.
    const Millis time{std::clamp<std::int64_t>(number.value_or(0), 0, INT32_MAX)};
    if (key == "TIME_LEFT") {
        if (number) {
            time_left_ = time;
            spent_ = Millis{0};
        }
        return number.has_value();
    }
    // Yixin-Board writes "no limit" as -1.
    const bool valid = number && *number >= (key == "MAX_NODE" ? -1 : 0);
    const auto assign = [&](auto& setting, auto given) {
        if (valid) setting = given;
        return valid;
    };
    const std::int64_t count = number.value_or(0);
    if (key == "TIMEOUT_TURN") return assign(turn_time_, time);
    if (key == "TIMEOUT_MATCH") return assign(match_time_, time);
    if (key == "MAX_MEMORY") return assign(max_memory_, count);
    if (key == "TIME_INCREMENT") return assign(increment_, time);
    if (key == "HASH_SIZE") return assign(hash_kibibytes_, count);
    if (key == "SHOW_DETAIL") return assign(detail_, count);
    if (key == "RULE") return assign(rule_mask_, count);
    if (key == "THREAD_NUM") return assign(threads_, count);
    if (key == "MAX_DEPTH") return assign(max_depth_, count);
    if (key == "MAX_NODE") return assign(max_nodes_, count);
    return true;
}

std::optional<Rules> Settings::rules() const {
    // Some managers add the bit for exactly five to Renju's, and Yixin-Board numbers it 2.
    if (rule_mask_ == 5 || rule_mask_ == 2) return Rules::Renju;
    for (const RuleSet& set : rule_sets()) {
        if (set.gomocup_mask == rule_mask_) return set.rules;
    }
    return std::nullopt;
}

Millis Settings::usable_turn() const {
    // Kept back for the pipe and the scheduler.
    return turn_time_ - Millis{9} - turn_time_ / 100;
}

std::optional<Millis> Settings::clock() const {
    const Millis left = time_left_.value_or(match_time_);
    // With no limit on the match, some managers still send a time_left of 0.
    if (match_time_ == Millis{0} && left == Millis{0}) return std::nullopt;
    return left - spent_;
}

engine::Limits Settings::paced(engine::Limits usual) const {
    const std::optional<Millis> left = clock();
    if (!left) return usual;
    usual.usual_time = engine::share_of_clock(*left, increment_);
    const Millis most = std::min(usable_turn(), engine::most_of_clock(*left, increment_));
    *usual.time += std::max(most - *limits().time, Millis{0});
    return usual;
}

engine::Limits Settings::limits() const {
    Millis time = usable_turn();
    if (const auto left = clock()) time = std::min(time, engine::share_of_clock(*left, increment_));
    engine::Limits limits{
        .time = std::max(time, Millis{1}),
        // More threads than cores would keep the one that watches the clock waiting.
        .threads = static_cast<int>(std::clamp<std::int64_t>(threads_, 1, engine::threads_for_all_cores())),
        .move_only = true};
    if (max_nodes_ > 0) limits.nodes = max_nodes_;
    if (max_depth_ > 0) limits.depth = static_cast<int>(std::min<std::int64_t>(max_depth_, INT32_MAX));
    return limits;
}

std::size_t Settings::table_bytes() const {
    constexpr std::int64_t mebibyte = 1 << 20;
    // A table far larger than a turn can fill only misses the cache more.
    const std::int64_t useful = std::clamp<std::int64_t>(turn_time_.count() / 32, 8, 256) * mebibyte;
    const std::int64_t asked = std::clamp<std::int64_t>(hash_kibibytes_, 64, 1 << max_hash_exponent) * 1024;
    const std::int64_t wanted = hash_kibibytes_ > 0 ? asked : useful;
    if (max_memory_ == 0) return wanted;
    const std::int64_t rest_of_program = 12 * mebibyte + limits().threads * mebibyte / 2;
    return std::clamp(max_memory_ - rest_of_program, mebibyte / 16, wanted);
}

void Settings::start_game() {
    if (spent_ > Millis{0}) time_left_.reset();
    spent_ = Millis{0};
}

}  // namespace gomoku::pbrain
