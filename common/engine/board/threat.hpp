#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/engine/board/cell.hpp"
#include "common/engine/board/shape.hpp"

namespace gomoku::engine {

/// What a stone on a free point would make on all four lines together.
enum class Threat : std::uint8_t {
    None,
    OpenThree,
    DoubleThree,
    Four,
    FourPlus,  ///< A four with something to follow it: an open two or a three.
    FourThree,
    OpenFour,  ///< Or two fours.
    Five,
};

inline constexpr int threat_count = 8;

/// A point's four shapes for one colour, whichever way they point.
using Combo = std::uint16_t;
inline constexpr int combo_count = 3876;

/// Best first.
using ComboShapes = std::array<Shape, direction_count>;

struct ComboIndex {
    std::array<Combo, 1 << 16> by_packed_shapes;  ///< Four bits a direction.
    std::array<ComboShapes, combo_count> shapes;
};

const ComboIndex& combo_index();

/// A point's four shapes for one colour, less those below an open three. They are all that its threat needs.
class SharpShapes {
public:
    static constexpr int count = 1 << 3 * direction_count;

    constexpr SharpShapes() = default;
    explicit constexpr SharpShapes(int number) : codes_(static_cast<std::uint16_t>(number)) {}

    int number() const { return codes_; }
    Shape on(int direction) const {
        const int code = codes_ >> 3 * direction & 7;
        return code == 0 ? Shape::Dead : static_cast<Shape>(code + highest_left_out);
    }
    SharpShapes with(int direction, Shape shape) const {
        const int code = std::max(static_cast<int>(shape) - highest_left_out, 0);
        return SharpShapes((codes_ & ~(7 << 3 * direction)) | code << 3 * direction);
    }

private:
    static constexpr int highest_left_out = static_cast<int>(Shape::OpenThree) - 1;

    std::uint16_t codes_ = 0;
};

enum class Legality : std::uint8_t {
    Legal,
    Suspect,  ///< Two open threes, which are forbidden if both are real.
    Forbidden,
};

/// These two take Black's limits under Renju into account if `restricted`.
Legality legality_of(const ComboShapes& shapes, bool restricted);
Threat threat_of(const ComboShapes& shapes, bool restricted);

/// How many free points offer one colour each threat, packed so that a change is one addition.
class ThreatCounts {
public:
    static constexpr int presence_bits = threat_count - 1;

    constexpr ThreatCounts() = default;
    /// A single point's count.
    explicit constexpr ThreatCounts(Threat threat)
        : lanes_(std::uint64_t{1} << (shift(threat) + lane_bits) >> lane_bits) {}

    int count(Threat threat) const { return static_cast<int>(lanes_ >> shift(threat) & lane_mask); }
    bool has(Threat threat) const { return count(threat) != 0; }
    bool has_at_least(Threat threat) const { return lanes_ >> shift(threat) != 0; }

    /// A bit for each threat that is present, from OpenThree up.
    unsigned presence() const {
        constexpr std::uint64_t ones = 0x0040201008040201;
        constexpr std::uint64_t low_bits = ones * 0xff;
        const std::uint64_t flags = (((lanes_ & low_bits) + low_bits) | lanes_) >> 8 & ones;
        return static_cast<unsigned>(flags * 0x0101010101010100 >> 56 & 0x7f);
    }

    void replace(ThreatCounts before, ThreatCounts after) { lanes_ += after.lanes_ - before.lanes_; }

private:
    static constexpr int lane_bits = 9;
    static constexpr std::uint64_t lane_mask = (1 << lane_bits) - 1;
    static_assert(max_points <= lane_mask);

    static constexpr int shift(Threat threat) { return (static_cast<int>(threat) - 1) * lane_bits; }

    std::uint64_t lanes_ = 0;
};

}  // namespace gomoku::engine
