#include "common/engine/board/shape.hpp"

#include <array>
#include <map>

#include "common/platform.hpp"

namespace gomoku::engine {
namespace {

/// Derives one colour's shapes from nothing but the rule for a five. A key is the neighbours' codes.
class ShapeFinder {
public:
    ShapeFinder(const RuleSet& rules, Colour colour, int reach)
        : rules_(rules), colour_(colour), reach_(reach), known_(std::size_t{1} << 4 * reach, unknown) {}

    Shape shape(unsigned key) {
        if (known_[key] == unknown) known_[key] = static_cast<std::uint8_t>(derive(key));
        return static_cast<Shape>(known_[key]);
    }

private:
    static constexpr std::uint8_t unknown = 0xff;

    static unsigned code(unsigned key, int slot) { return key >> 2 * slot & 3; }
    static unsigned with(unsigned key, int slot, Colour colour) {
        return key | static_cast<unsigned>(stone_code(colour)) << 2 * slot;
    }
    bool holds(unsigned key, int slot, Colour colour) const {
        return slot >= 0 && slot < 2 * reach_ && code(key, slot) == stone_code(colour);
    }
    bool restricted() const { return rules_.black_is_restricted && colour_ == Colour::Black; }

    Shape derive(unsigned key) {
        int before = reach_ - 1;
        int after = reach_;
        while (holds(key, before, colour_)) --before;
        while (holds(key, after, colour_)) ++after;
        const int row = after - before;
        if (row > 5) {
            if (rules_.overline_wins[index_of(colour_)]) return Shape::Five;
            return restricted() ? Shape::Foul : Shape::Dead;
        }
        const bool shut_in = rules_.blocked_line_fails && holds(key, before, other(colour_)) &&
                             holds(key, after, other(colour_));
        if (row == 5) return shut_in ? Shape::Dead : Shape::Five;
        return from_next_stones(key, row);
    }

    Shape from_next_stones(unsigned key, int row) {
        std::array<int, shape_count> ways{};
        for (int slot = 0; slot < 2 * reach_; ++slot) {
            if (code(key, slot) == 0) ++ways[static_cast<int>(shape(with(key, slot, colour_)))];
        }
        const auto ways_to = [&](auto... shapes) { return (ways[static_cast<int>(shapes)] + ...); };
        using enum Shape;
        if (ways_to(Five) >= 2 && restricted() && row != 4) return Foul;
        if (ways_to(Five) >= 2 && !one_stone_stops(key)) return OpenFour;
        if (ways_to(Five) > 0) return Four;
        if (const int count = ways_to(OpenFour)) return count > 1 ? WideOpenThree : OpenThree;
        if (const int count = ways_to(Four)) return count > 2 ? WideThree : Three;
        if (const int count = ways_to(OpenThree, WideOpenThree)) {
            if (count > 3) return WideOpenTwo;
            return count == 3 ? OpenTwo : NarrowOpenTwo;
        }
        if (const int count = ways_to(Three, WideThree)) return count > 3 ? WideTwo : Two;
        if (ways_to(NarrowOpenTwo, OpenTwo, WideOpenTwo) > 0) return OpenOne;
        return ways_to(Two, WideTwo) > 0 ? One : Dead;
    }

    /// Under Caro one stone can take one five and shut the other in.
    bool one_stone_stops(unsigned key) {
        for (int slot = 0; slot < 2 * reach_; ++slot) {
            if (code(key, slot) == 0 && shape(with(key, slot, other(colour_))) < Shape::Four) return true;
        }
        return false;
    }

    const RuleSet& rules_;
    Colour colour_;
    int reach_;
    std::vector<std::uint8_t> known_;
};

}  // namespace

std::vector<unsigned> possible_halves(int reach, bool nearest_first) {
    std::vector<unsigned> halves;
    for (unsigned half = 0; half < 1U << 2 * reach; ++half) {
        bool past_edge = false;
        bool possible = true;
        for (int distance = 0; distance < reach; ++distance) {
            const int slot = nearest_first ? distance : reach - 1 - distance;
            const bool edge = (half >> 2 * slot & 3) == edge_code;
            possible = possible && (edge || !past_edge);
            past_edge = edge;
        }
        if (possible) halves.push_back(half);
    }
    return halves;
}

ShapeTable::ShapeTable(const RuleSet& rules)
    : reach_(rules.rules == Rules::Freestyle ? 4 : max_reach), shapes_(std::size_t{1} << 4 * reach_) {
    const std::vector<unsigned> befores = possible_halves(reach_, false);
    for (const Colour colour : {Colour::Black, Colour::White}) {
        ShapeFinder finder(rules, colour, reach_);
        for (const unsigned after : possible_halves(reach_, true)) {
            for (const unsigned before : befores) {
                const unsigned key = before | after << 2 * reach_;
                const int bits = static_cast<int>(finder.shape(key)) << 4 * index_of(colour);
                shapes_[key] |= static_cast<std::uint8_t>(bits);
            }
        }
    }
}

const ShapeTable& ShapeTable::of(Rules rules) {
    static Mutex mutex;
    static std::map<Rules, ShapeTable> tables;
    const Lock lock(mutex);
    if (!tables.contains(rules)) tables.emplace(rules, ShapeTable(rule_set(rules)));
    return tables.at(rules);
}

}  // namespace gomoku::engine
