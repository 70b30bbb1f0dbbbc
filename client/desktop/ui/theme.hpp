#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gomoku::client::ui {

struct Rgba {
    double r = 0;
    double g = 0;
    double b = 0;
    double a = 1;

    constexpr Rgba faded(double by) const { return {r, g, b, a * by}; }
    constexpr Rgba towards(Rgba other, double share) const {
        return {r + (other.r - r) * share, g + (other.g - g) * share, b + (other.b - b) * share, a};
    }
};

constexpr Rgba rgb(unsigned hex) {
    return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

struct StoneLook {
    Rgba shine;
    Rgba body;
    Rgba edge;
    Rgba rim{.a = 0};  ///< A stone with a rim is flat, and casts no shadow.
};

enum class Surface : std::uint8_t { Wood, Paper, Stone, Flat };

/// Every colour in the window.
struct Theme {
    std::string_view id = "kaya";
    Surface surface = Surface::Wood;

    Rgba background = rgb(0x14171c);
    Rgba panel = rgb(0x1e232b);
    Rgba control = rgb(0x2c333f);
    Rgba well = rgb(0x12151a);  ///< Behind text that is typed.
    Rgba border{.a = 0};        ///< Around panels and controls.
    Rgba shadow = rgb(0x000000);
    Rgba text = rgb(0xedf0f4);
    Rgba quiet = rgb(0x9aa5b4);
    Rgba accent = rgb(0xf08a3c);
    Rgba on_accent = rgb(0x1c1208);
    Rgba good = rgb(0x56c288);
    Rgba caution = rgb(0xe6c84f);
    Rgba warning = rgb(0xf59a4a);
    Rgba danger = rgb(0xff6b62);

    Rgba board_light = rgb(0xedc88b);
    Rgba board_dark = rgb(0xcf9c55);
    Rgba grid = rgb(0x4a3214);
    Rgba mark = rgb(0xf2541b);  ///< The last move and the winning line.
    Rgba cursor = rgb(0x1759c4);
    Rgba forbidden = rgb(0xc2211a);
    Rgba advice = rgb(0x0b7d3e);  ///< A hint, or a better move.
    StoneLook black{rgb(0x6d747e), rgb(0x1f2227), rgb(0x060708)};
    StoneLook white{rgb(0xffffff), rgb(0xf1efe9), rgb(0xb9b5aa)};
};

std::span<const Theme> themes();
/// The first for an unknown id.
const Theme& theme_of(std::string_view id);

}  // namespace gomoku::client::ui
