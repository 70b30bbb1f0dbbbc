#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "client/desktop/ui/text.hpp"
#include "client/desktop/ui/theme.hpp"

namespace gomoku::client::ui {

using Picture = std::shared_ptr<cairo_surface_t>;
Picture blank_picture(int width, int height);
void trace_rounded(cairo_t* cairo, const Rect& box, double radius);
void set_colour(cairo_t* cairo, Rgba colour);

/// The window's picture. A frame lists all that it shows, and only what differs from the last is painted.
class Canvas {
public:
    using Text = std::shared_ptr<const TextBlock>;

    void resize(int width, int height, double scale);
    double scale() const { return scale_; }
    const Rect& area() const { return area_; }
    const Picture& pixels() const { return surface_; }
    /// Chooses among the forms of Chinese characters.
    void set_language(std::string_view id);

    /// Forgets what was listed since the last paint().
    void begin();
    /// Paints, and returns where the pixels changed.
    std::vector<PixelBox> paint();
    void copy_rgba(const PixelBox& box, std::vector<std::uint8_t>& out) const;

    const Rect& clip() const { return clip_; }
    void set_clip(const Rect& clip) { clip_ = clip; }

    void fill(const Rect& box, Rgba colour, double radius = 0);
    void outline(const Rect& box, Rgba colour, double radius, double width);
    void disc(Vec centre, double radius, Rgba colour);
    void ring(Vec centre, double radius, Rgba colour, double width);
    void stroke(std::vector<Vec> points, Rgba colour, double width);
    void polygon(std::vector<Vec> points, Rgba colour);
    /// Covers the whole canvas, cropping the picture to fit.
    void backdrop(const Picture& picture, Rgba veil);

    Text lay_out(std::string_view text, const TextShape& shape);
    void text(const Text& block, Vec corner, Rgba colour);

    /// A square picture, made for its width in pixels and kept while it is in use. `name` must tell it from
    /// every other.
    void picture(const std::string& name, const Rect& box, const std::function<Picture(int)>& make,
                 double opacity = 1);

private:
    struct Mark {
        std::size_t hash;
        Rect bounds;  ///< In pixels, as is the clip.
        Rect clip;
        std::function<void(cairo_t*)> paint;
    };
    template <class Item>
    struct Cached {
        Item item;
        std::uint64_t last_used = 0;
    };

    Rect in_pixels(const Rect& box) const;
    void add(std::size_t hash, const Rect& bounds, Rgba colour, std::function<void(cairo_t*)> paint);
    /// Turns the points into pixels, adds them to the hash, and returns their bounds.
    Rect place_points(std::vector<Vec>& points, std::size_t& hash) const;
    std::vector<PixelBox> damage() const;

    Picture surface_;
    Picture backdrop_source_;
    Picture backdrop_;
    double scale_ = 1;
    Rect area_;
    Rect clip_;
    std::vector<Mark> marks_;
    std::vector<Mark> painted_;
    std::uint64_t frame_ = 0;
    std::unordered_map<std::string, Cached<Text>> texts_;
    std::unordered_map<std::string, Cached<Picture>> pictures_;
};

}  // namespace gomoku::client::ui
