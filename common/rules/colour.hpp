#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gomoku {

enum class Colour : std::uint8_t { Black, White };

constexpr Colour other(Colour colour) {
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

constexpr int index_of(Colour colour) {
    return static_cast<int>(colour);
}

constexpr std::string_view id_of(Colour colour) {
    return colour == Colour::Black ? "black" : "white";
}

constexpr std::optional<Colour> parse_colour(std::string_view id) {
    if (id == "black") return Colour::Black;
    if (id == "white") return Colour::White;
    return std::nullopt;
}

}  // namespace gomoku
