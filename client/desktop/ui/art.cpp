#include "client/desktop/ui/art.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <numbers>

namespace gomoku::client::ui {
namespace {

/// Smooth noise from 0 to 1, with about one bump in a unit.
double noise(double at, std::uint32_t seed) {
    const auto corner = [seed](double whole) {
        std::uint32_t bits = (static_cast<std::uint32_t>(whole) + seed * 7919) * 0x9E3779B1;
        bits = (bits ^ bits >> 15) * 0x85EBCA6B;
        return (bits ^ bits >> 13) % 1024 / 1023.0;
    };
    const double whole = std::floor(at);
    const double part = at - whole;
    return std::lerp(corner(whole), corner(whole + 1), part * part * (3 - 2 * part));
}

/// Fills a square with the board's colours, from light at a shade of 0 to dark at 1.
template <class ShadeOfRow>
Picture make_shaded(const Theme& theme, int side, ShadeOfRow shade_of_row) {
    std::array<std::uint32_t, 256> shades{};
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const Rgba shade = theme.board_light.towards(theme.board_dark, static_cast<double>(i) / 255);
        for (const double channel : {1.0, shade.r, shade.g, shade.b}) {
            shades[i] = shades[i] << 8 | static_cast<std::uint32_t>(channel * 255);
        }
    }
    Picture picture = blank_picture(side, side);
    auto* pixel = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(picture.get()));
    const std::uint32_t* palette = shades.data();
    for (int y = 0; y < side; ++y) {
        auto shade_at = shade_of_row(1.0 * y / side);
        for (int x = 0; x < side; ++x) *pixel++ = palette[static_cast<int>(shade_at(x) * 255)];
    }
    cairo_surface_mark_dirty(picture.get());
    return picture;
}

/// Straight grain, as on a board cut along the trunk: one profile across, bent a little down its length.
Picture make_planks(const Theme& theme, int side) {
    constexpr int steps = 8;  // Of the profile, in a pixel.
    std::vector<double> grain(static_cast<std::size_t>(side) * steps * 5 / 4 + steps);
    for (std::size_t i = 0; i < grain.size(); ++i) {
        const double x = static_cast<double>(i) / steps / side;
        const double rings = std::pow(noise(x * 120 + 9 * noise(x * 11, 1), 2), 3);
        grain[i] = 0.22 * noise(x * 7, 3) + 0.2 * rings + 0.12 * noise(x * 380, 4);
    }
    return make_shaded(theme, side, [&](double down) {
        const double bend = 0.012 * side * noise(down * 2.3, 5);
        const double stretch = 1 + 0.016 * noise(down * 1.7, 6);
        return [=, profile = grain.data()](int x) {
            return profile[static_cast<int>((x * stretch + bend) * steps)] + 0.2 * (down + 1.0 * x / side);
        };
    });
}

/// Slanting clouds under a fine speckle, which pass for paper or for stone.
Picture make_mottled(const Theme& theme, int side) {
    const double clouds = theme.surface == Surface::Stone ? 0.2 : 0.07;
    std::vector<double> vein(std::size_t{2} * side + 1);
    for (std::size_t i = 0; i < vein.size(); ++i) {
        const double x = static_cast<double>(i) / side;
        vein[i] = clouds * (0.6 * noise(x * 6, 7) + 0.28 * noise(x * 23, 8) + 0.12 * noise(x * 90, 9));
    }
    std::uint32_t speckle = 1;
    return make_shaded(theme, side, [&](double down) {
        const double* falling =
            vein.data() + static_cast<int>(side * (0.7 * down + 0.1 * noise(down * 5, 10)));
        const double* rising =
            vein.data() + static_cast<int>(side * (0.9 - 0.9 * down + 0.1 * noise(down * 4, 11)));
        return [=, &speckle](int x) {
            speckle = speckle * 1'664'525 + 1'013'904'223;
            return falling[x] + rising[x] + 0.14 * (speckle >> 24) / 255 + 0.2 * (down + 1.0 * x / side);
        };
    });
}

Picture make_slab(const Theme& theme, int side, double radius) {
    Picture picture = blank_picture(side, side);
    cairo_t* cairo = cairo_create(picture.get());
    const Rect box{0, 0, 1.0 * side, 1.0 * side};
    const double bevel = std::max(1.5, side / 350.0);
    set_colour(cairo, theme.board_light);
    if (theme.surface != Surface::Flat) {
        const auto make = theme.surface == Surface::Wood ? make_planks : make_mottled;
        cairo_set_source_surface(cairo, make(theme, side).get(), 0, 0);
    }
    trace_rounded(cairo, box, radius);
    cairo_fill(cairo);
    trace_rounded(cairo, box.inset(bevel / 2), radius - bevel / 2);
    set_colour(cairo, theme.grid.faded(0.25));
    cairo_set_line_width(cairo, bevel);
    cairo_stroke(cairo);
    cairo_destroy(cairo);
    return picture;
}

/// A disc shaded outwards from `light`, in a picture whose sides run from -1 to 1.
Picture make_glow(int side, Vec light, std::initializer_list<std::pair<double, Rgba>> stops) {
    Picture picture = blank_picture(side, side);
    cairo_t* cairo = cairo_create(picture.get());
    cairo_scale(cairo, side / 2.0, side / 2.0);
    cairo_translate(cairo, 1, 1);
    cairo_pattern_t* shading =
        cairo_pattern_create_radial(light.x, light.y, 0, light.x / 5, light.y / 5, 1 + std::abs(light.y) / 3);
    for (const auto& [at, colour] : stops) {
        cairo_pattern_add_color_stop_rgba(shading, at, colour.r, colour.g, colour.b, colour.a);
    }
    cairo_set_source(cairo, shading);
    cairo_arc(cairo, 0, 0, 1, 0, 2 * std::numbers::pi);
    cairo_fill(cairo);
    cairo_pattern_destroy(shading);
    cairo_destroy(cairo);
    return picture;
}

Picture make_stone(const StoneLook& look, int side) {
    Picture picture = make_glow(
        side, {-0.36, -0.42},
        {{0, look.shine}, {0.2, look.shine.towards(look.body, 0.55)}, {0.52, look.body}, {1, look.edge}});
    cairo_t* cairo = cairo_create(picture.get());
    const double rim = std::max(1.2, side * 0.055);
    cairo_arc(cairo, side / 2.0, side / 2.0, (side - rim) / 2, 0, 2 * std::numbers::pi);
    cairo_set_line_width(cairo, rim);
    set_colour(cairo, look.rim);
    cairo_stroke(cairo);
    cairo_destroy(cairo);
    return picture;
}

}  // namespace

void draw_surface(Canvas& canvas, const Theme& theme, const Rect& box, double radius) {
    canvas.picture(fmt::format("{} board {}", theme.id, radius), box,
                   [&](int side) { return make_slab(theme, side, radius * canvas.scale()); });
}

void draw_stone(Canvas& canvas, const Theme& theme, Colour colour, Vec centre, double radius,
                double opacity) {
    const StoneLook& look = colour == Colour::Black ? theme.black : theme.white;
    canvas.picture(
        fmt::format("{} {}", theme.id, id_of(colour)), Rect::around(centre, radius),
        [&](int side) { return make_stone(look, side); }, opacity);
}

void draw_stone_shadow(Canvas& canvas, const Theme& theme, Vec centre, double radius) {
    if (theme.black.rim.a > 0) return;
    const auto make = [&](int side) {
        return make_glow(
            side, {},
            {{0.62, theme.shadow.faded(0.46)}, {0.84, theme.shadow.faded(0.14)}, {1, theme.shadow.faded(0)}});
    };
    canvas.picture("shadow", Rect::around(centre + Vec{radius * 0.1, radius * 0.16}, radius * 1.2), make);
}

void draw_emblem(Canvas& canvas, const Theme& theme, const Rect& box) {
    draw_surface(canvas, theme, box, box.w * 0.18);
    const double line = std::max(1.0, box.w / 48);
    for (const double share : {0.3, 0.7}) {
        canvas.fill({box.x + box.w * share - line / 2, box.y + box.h * 0.1, line, box.h * 0.8}, theme.grid);
        canvas.fill({box.x + box.w * 0.1, box.y + box.h * share - line / 2, box.w * 0.8, line}, theme.grid);
    }
    const auto put = [&](Colour colour, double across, double down) {
        const Vec centre{box.x + box.w * across, box.y + box.h * down};
        draw_stone_shadow(canvas, theme, centre, box.w * 0.19);
        draw_stone(canvas, theme, colour, centre, box.w * 0.19);
    };
    put(Colour::White, 0.3, 0.3);
    put(Colour::Black, 0.7, 0.3);
    put(Colour::Black, 0.3, 0.7);
}

Rgba letter_ink(const Theme& theme, Colour colour) {
    if (colour == Colour::Black) return theme.black.body;
    return theme.white.rim.a > 0 ? theme.cursor : theme.white.shine;
}

void draw_letter(Canvas& canvas, Colour colour, Vec centre, double radius, Rgba ink) {
    const double width = radius * 0.2;
    if (colour == Colour::White) return canvas.ring(centre, radius * 0.62, ink, width);
    const double arm = radius * 0.55;
    // One stroke, so that a faint X is no darker where it crosses.
    canvas.stroke({centre + Vec{-arm, -arm}, centre + Vec{arm, arm}, centre, centre + Vec{arm, -arm},
                   centre + Vec{-arm, arm}},
                  ink, width);
}

}  // namespace gomoku::client::ui
