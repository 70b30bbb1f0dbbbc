#include "server/preview/canvas.hpp"

#include <cmath>

namespace gomoku::server {

double Spot::length() const {
    return std::sqrt(x * x + y * y);
}

Paint Paint::mixed_with(const Paint& other, double share) const {
    const double held = std::clamp(share, 0.0, 1.0);
    const auto mix = [held](double own, double others) { return own + (others - own) * held; };
    return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(opacity, other.opacity)};
}

Paint Paint::at_distance(double outside, double blur) const {
    return {red, green, blue, opacity * std::clamp(0.5 - outside / blur, 0.0, 1.0)};
}

double outside_square(Spot spot, double half_side, double corner) {
    const double x = std::abs(spot.x) - half_side + corner;
    const double y = std::abs(spot.y) - half_side + corner;
    return (x > 0 && y > 0 ? Spot{x, y}.length() : std::max(x, y)) - corner;
}

Canvas::Canvas(int width, int height, const Paint& background)
    : width_(width), height_(height), pixels_(3 * width * height) {
    for (std::size_t i = 0; i < pixels_.size(); i += 3) {
        pixels_[i] = static_cast<std::uint8_t>(background.red);
        pixels_[i + 1] = static_cast<std::uint8_t>(background.green);
        pixels_[i + 2] = static_cast<std::uint8_t>(background.blue);
    }
}

void Canvas::blend(int x, int y, const Paint& paint) {
    if (paint.opacity <= 0) return;
    std::size_t at = 3 * (y * width_ + x);
    for (const double value : {paint.red, paint.green, paint.blue}) {
        std::uint8_t& byte = pixels_[at++];
        byte = static_cast<std::uint8_t>(std::lrint(byte + (value - byte) * paint.opacity));
    }
}

void Canvas::disc(Spot centre, double radius, const Paint& paint, double blur) {
    shade(centre, {radius + blur, radius + blur},
          [&](Spot spot) { return paint.at_distance((spot - centre).length() - radius, blur); });
}

void Canvas::ring(Spot centre, double radius, double corner, double thickness, const Paint& paint) {
    shade(centre, {radius + thickness, radius + thickness}, [&](Spot spot) {
        return paint.at_distance(std::abs(outside_square(spot - centre, radius, corner)) - thickness / 2);
    });
}

void Canvas::line(Spot from, Spot to, double thickness, const Paint& paint) {
    const Spot step = to - from;
    const double square = std::max(step.x * step.x + step.y * step.y, 1.0);
    const Spot half_size{std::abs(step.x) / 2 + thickness, std::abs(step.y) / 2 + thickness};
    shade(from + step * 0.5, half_size, [&](Spot spot) {
        const Spot offset = spot - from;
        const double along = std::clamp((offset.x * step.x + offset.y * step.y) / square, 0.0, 1.0);
        return paint.at_distance((offset - step * along).length() - thickness / 2);
    });
}

}  // namespace gomoku::server
