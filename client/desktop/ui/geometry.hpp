#pragma once

#include <algorithm>

namespace gomoku::client::ui {

/// Lengths are in units, which the canvas's scale turns into pixels.
struct Vec {
    double x = 0;
    double y = 0;

    friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
};

struct Rect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    static Rect around(Vec middle, double reach) {
        return {middle.x - reach, middle.y - reach, 2 * reach, 2 * reach};
    }

    double right() const { return x + w; }
    double bottom() const { return y + h; }
    Vec corner() const { return {x, y}; }
    Vec centre() const { return {x + w / 2, y + h / 2}; }
    bool empty() const { return w <= 0 || h <= 0; }
    bool contains(Vec at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }

    Rect inset(double dx, double dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    Rect inset(double by) const { return inset(by, by); }
    Rect centred(double width, double height) const { return inset((w - width) / 2, (h - height) / 2); }
    Rect overlap(const Rect& other) const {
        const Vec from{std::max(x, other.x), std::max(y, other.y)};
        return {from.x, from.y, std::min(right(), other.right()) - from.x,
                std::min(bottom(), other.bottom()) - from.y};
    }

    /// One of `count` equal columns.
    Rect column(int index, int count, double gap = 8) const {
        const double width = (w - gap * (count - 1)) / count;
        return {x + index * (width + gap), y, width, h};
    }

    /// These take a strip, and a gap after it, off this rectangle, and return the strip.
    Rect cut_top(double size, double gap = 0) {
        const Rect strip{x, y, w, size};
        y += size + gap;
        h -= size + gap;
        return strip;
    }
    Rect cut_bottom(double size, double gap = 0) {
        h -= size + gap;
        return {x, bottom() + gap, w, size};
    }
    Rect cut_left(double size, double gap = 0) {
        const Rect strip{x, y, size, h};
        x += size + gap;
        w -= size + gap;
        return strip;
    }
    Rect cut_right(double size, double gap = 0) {
        w -= size + gap;
        return {right() + gap, y, size, h};
    }
};

struct PixelBox {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;
};

}  // namespace gomoku::client::ui
