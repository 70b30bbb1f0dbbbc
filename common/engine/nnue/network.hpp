#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "common/engine/eval/weights.hpp"

// The network's weights, laid out as in its file. tools/training/layers.hpp has their units.

namespace gomoku::engine {

/// How many features a free point has: half for Black, then half for White.
inline constexpr int channel_count = 64;
inline constexpr int hidden_count = 32;

/// A pattern is a point's four neighbours to either side on a line, read from either end.
inline constexpr int pattern_reach = 4;
inline constexpr int pattern_count = 7381;

/// What one line adds to a point's features.
struct alignas(64) LineRow : std::array<std::int8_t, channel_count> {};

/// By pair of inputs, then output.
template <int Inputs, int Outputs>
using DenseWeights = std::array<std::int16_t, Inputs * Outputs>;

struct Network {
    using Header = std::array<char, 64>;

    Header header;  ///< A line of text that names the format and the rules, and then zeros.
    std::array<LineRow, 2 * pattern_count> lines;  ///< The straight ones, then the diagonal ones.

    DenseWeights<channel_count, hidden_count> first;
    std::array<std::array<std::int32_t, hidden_count>, 2> first_bias;  ///< By the colour to move.
    DenseWeights<hidden_count, hidden_count> second;
    std::array<std::int32_t, hidden_count> second_bias;
    /// From the first hidden layer to how much each of a point's features counts for a move there.
    DenseWeights<hidden_count, channel_count> focus;
    std::array<std::int32_t, channel_count> focus_bias;
    std::array<std::int16_t, hidden_count> value;
    std::array<std::int16_t, distance_class_count> near_their_last;
    std::array<std::int16_t, distance_class_count> near_own_last;
    std::int32_t value_bias;

    /// The bits that each layer's sums lose, to come to the next one's units.
    static constexpr int first_shift = 11;
    static constexpr int second_shift = 7;
    static constexpr int focus_shift = 10;
    static constexpr int rating_shift = 5;
    static constexpr int value_per_logit = 1 << 15;

    /// How far from zero a weight may be: two lines must add up exactly, and no layer's sum may overflow.
    static constexpr int line_limit = 63;
    static constexpr int weight_limit = 511;
    static constexpr int bias_limit = 1 << 29;

    /// The rules whose network plays `rules`. The two kinds of Caro share one.
    static constexpr std::optional<Rules> rules_for(Rules rules) {
        switch (rules) {
            case Rules::Freestyle:
            case Rules::Standard:
            case Rules::Renju: return rules;
            case Rules::Caro:
            case Rules::CaroOverline: return Rules::Caro;
            default: return std::nullopt;
        }
    }
    /// Whether a network is measured to be stronger there than the fitted tables.
    static constexpr bool exists_for(Rules rules, int size) {
        // It gains nothing on small boards: on 9x9 nearly every game is drawn.
        constexpr int smallest_board = 12;
        return size >= smallest_board && std::endian::native == std::endian::little && rules_for(rules);
    }
    /// The built-in one, or null where none exists. The page's module has its own definition, since it
    /// fetches them.
    static const Network* of(Rules rules, int size);
    /// Throws std::runtime_error if the file holds none, or one that is not for `rules` where they are given.
    static std::unique_ptr<Network> read(const std::string& path, std::optional<Rules> rules = {});
    static Header header_for(Rules rules);
};

}  // namespace gomoku::engine
