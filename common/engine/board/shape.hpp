#pragma once

#include <cstdint>
#include <vector>

#include "common/rules/rule_set.hpp"

namespace gomoku::engine {

/// What a stone on a free point would make along one line. A shape is one stone short of the next of its
/// kind (open or not); a wide one has more ways to get there.
enum class Shape : std::uint8_t {
    Dead,
    One,
    OpenOne,
    Two,
    WideTwo,
    NarrowOpenTwo,
    OpenTwo,
    WideOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    OpenFour,  ///< No one stone stops the five.
    Five,
    Foul,  ///< Black's overline, or two fours on one line, under Renju.
};

inline constexpr int shape_count = 16;

constexpr bool is_open_three(Shape shape) {
    return shape == Shape::OpenThree || shape == Shape::WideOpenThree;
}

constexpr bool is_four(Shape shape) {
    return shape == Shape::Four || shape == Shape::OpenFour;
}

/// A line holds two bits a point: 0 where it is free, else one of these.
inline constexpr std::uint64_t edge_code = 3;
constexpr std::uint64_t stone_code(Colour colour) {
    return index_of(colour) + 1;
}

/// The arrangements of one side's neighbours that can occur: past the edge there is only edge.
std::vector<unsigned> possible_halves(int reach, bool nearest_first);

/// The shape for every arrangement of a point's neighbours on a line.
class ShapeTable {
public:
    static constexpr int max_reach = 5;

    /// Built on first use. The rules must be for five in a row.
    static const ShapeTable& of(Rules rules);

    /// How far to either side a stone can change a shape: 4, or 5 where what borders a five matters.
    int reach() const { return reach_; }

    /// Black's shape in the low four bits and White's above. `window` starts `reach` before the point.
    unsigned both(std::uint64_t window, int reach) const {
        const std::uint64_t half = (std::uint64_t{1} << 2 * reach) - 1;
        return shapes_[(window & half) | (window >> 2 & half << 2 * reach)];
    }

    static Shape shape_in(unsigned both, Colour colour) {
        return static_cast<Shape>(both >> 4 * index_of(colour) & 15);
    }
    Shape shape(std::uint64_t window, Colour colour) const { return shape_in(both(window, reach_), colour); }

private:
    explicit ShapeTable(const RuleSet& rules);

    int reach_;
    std::vector<std::uint8_t> shapes_;
};

}  // namespace gomoku::engine
