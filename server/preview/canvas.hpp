#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gomoku::server {

/// A place on a canvas, in pixels from the top left.
struct Spot {
    double x = 0;
    double y = 0;

    Spot operator+(Spot step) const { return {x + step.x, y + step.y}; }
    Spot operator-(Spot step) const { return {x - step.x, y - step.y}; }
    Spot operator*(double times) const { return {x * times, y * times}; }
    double length() const;
};

/// Red, green and blue go to 255.
struct Paint {
    double red = 0;
    double green = 0;
    double blue = 0;
    double opacity = 1;

    static constexpr Paint of(std::uint32_t rgb, double opacity = 1) {
        return {(rgb >> 16) * 1.0, ((rgb >> 8) & 0xff) * 1.0, (rgb & 0xff) * 1.0, opacity};
    }
    /// `share` is held between 0 and 1.
    Paint mixed_with(const Paint& other, double share) const;
    /// For a pixel that is this far outside a shape. Within `blur` of the edge it is covered in part.
    Paint at_distance(double outside, double blur = 1) const;
};

/// Pixels, with shapes that have smooth edges.
class Canvas {
public:
    Canvas(int width, int height, const Paint& background);

    int width() const { return width_; }
    int height() const { return height_; }
    /// Three bytes for each, row by row.
    const std::vector<std::uint8_t>& pixels() const { return pixels_; }

    /// Lays `paint_at(Spot)` on each pixel of a rectangle.
    template <class PaintAt>
    void shade(Spot centre, Spot half_size, PaintAt paint_at) {
        const Spot first = centre - half_size;
        const Spot last = centre + half_size;
        for (int y = std::max(0, static_cast<int>(first.y) - 1); y < height_ && y <= last.y + 1; ++y) {
            for (int x = std::max(0, static_cast<int>(first.x) - 1); x < width_ && x <= last.x + 1; ++x)
                blend(x, y, paint_at(Spot{x + 0.5, y + 0.5}));
        }
    }

    void disc(Spot centre, double radius, const Paint& paint, double blur = 1);
    /// The outline of a square with round corners, which is a circle if `corner` is `radius`.
    void ring(Spot centre, double radius, double corner, double thickness, const Paint& paint);
    void line(Spot from, Spot to, double thickness, const Paint& paint);

private:
    void blend(int x, int y, const Paint& paint);

    int width_;
    int height_;
    std::vector<std::uint8_t> pixels_;
};

/// How far a spot, measured from its centre, is outside a square with round corners. Inside it is below 0.
double outside_square(Spot spot, double half_side, double corner);

}  // namespace gomoku::server
