#include "client/desktop/ui/canvas.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <bit>
#include <cmath>
#include <numbers>

namespace gomoku::client::ui {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr std::size_t most_damage_boxes = 32;
constexpr std::uint64_t frames_kept = 8;

enum class Shape : std::uint8_t { Fill, Outline, Disc, Ring, Stroke, Polygon, Text, Picture };

std::size_t mixed(std::size_t hash, std::initializer_list<double> values) {
    for (const double value : values) {
        hash = (hash ^ std::bit_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    return hash;
}

std::size_t hash_of(Shape shape, std::initializer_list<double> values) {
    return mixed(static_cast<std::size_t>(shape) + 1, values);
}

/// Keeps the boxes apart and few, by joining those that nearly touch.
void add_damage(std::vector<PixelBox>& boxes, PixelBox box) {
    constexpr int near = 12;
    const auto joins = [&](const PixelBox& other) {
        return boxes.size() == most_damage_boxes ||
               (box.x < other.x + other.w + near && other.x < box.x + box.w + near &&
                box.y < other.y + other.h + near && other.y < box.y + box.h + near);
    };
    for (auto at = std::ranges::find_if(boxes, joins); at != boxes.end();
         at = std::ranges::find_if(boxes, joins)) {
        const int x = std::min(box.x, at->x);
        const int y = std::min(box.y, at->y);
        box = {x, y, std::max(box.x + box.w, at->x + at->w) - x, std::max(box.y + box.h, at->y + at->h) - y};
        boxes.erase(at);
    }
    boxes.push_back(box);
}

}  // namespace

Picture blank_picture(int width, int height) {
    return {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy};
}

void trace_rounded(cairo_t* cairo, const Rect& box, double radius) {
    radius = std::min({radius, box.w / 2, box.h / 2});
    if (radius <= 0) return cairo_rectangle(cairo, box.x, box.y, box.w, box.h);
    const Rect inner = box.inset(radius);
    const double quarter = full_turn / 4;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, inner.right(), inner.bottom(), radius, 0, quarter);
    cairo_arc(cairo, inner.x, inner.bottom(), radius, quarter, 2 * quarter);
    cairo_arc(cairo, inner.x, inner.y, radius, 2 * quarter, 3 * quarter);
    cairo_arc(cairo, inner.right(), inner.y, radius, 3 * quarter, full_turn);
    cairo_close_path(cairo);
}

void set_colour(cairo_t* cairo, Rgba colour) {
    cairo_set_source_rgba(cairo, colour.r, colour.g, colour.b, colour.a);
}

void Canvas::resize(int width, int height, double scale) {
    surface_ = blank_picture(width, height);
    if (scale != scale_) texts_.clear();
    scale_ = scale;
    area_ = {0, 0, width / scale, height / scale};
    painted_.clear();
    pictures_.clear();
    backdrop_.reset();
}

void Canvas::set_language(std::string_view id) {
    set_text_language(std::string(id));
    texts_.clear();
}

void Canvas::begin() {
    marks_.clear();
    clip_ = area_;
}

Rect Canvas::in_pixels(const Rect& box) const {
    const Vec corner{std::round(box.x * scale_), std::round(box.y * scale_)};
    return {corner.x, corner.y, std::round(box.right() * scale_) - corner.x,
            std::round(box.bottom() * scale_) - corner.y};
}

void Canvas::add(std::size_t hash, const Rect& bounds, Rgba colour, std::function<void(cairo_t*)> paint) {
    const Rect clip = in_pixels(clip_.overlap(area_));
    const Rect seen = bounds.inset(-2).overlap(clip);
    if (seen.empty() || colour.a <= 0) return;
    hash = mixed(hash, {bounds.x, bounds.y, bounds.w, bounds.h, seen.x, seen.y, seen.w, seen.h, colour.r,
                        colour.g, colour.b, colour.a});
    marks_.push_back({hash, seen, clip, [colour, paint = std::move(paint)](cairo_t* cairo) {
                          set_colour(cairo, colour);
                          paint(cairo);
                      }});
}

void Canvas::fill(const Rect& box, Rgba colour, double radius) {
    const Rect pixels = in_pixels(box);
    add(hash_of(Shape::Fill, {radius}), pixels, colour, [pixels, radius = radius * scale_](cairo_t* cairo) {
        trace_rounded(cairo, pixels, radius);
        cairo_fill(cairo);
    });
}

void Canvas::outline(const Rect& box, Rgba colour, double radius, double width) {
    const Rect pixels = in_pixels(box);
    width = std::max(1.0, std::round(width * scale_));
    add(hash_of(Shape::Outline, {radius, width}), pixels, colour,
        [pixels, width, radius = radius * scale_](cairo_t* cairo) {
            trace_rounded(cairo, pixels.inset(width / 2), radius - width / 2);
            cairo_set_line_width(cairo, width);
            cairo_stroke(cairo);
        });
}

void Canvas::disc(Vec centre, double radius, Rgba colour) {
    const Rect box = Rect::around({centre.x * scale_, centre.y * scale_}, radius * scale_);
    add(hash_of(Shape::Disc, {}), box, colour, [box](cairo_t* cairo) {
        cairo_arc(cairo, box.centre().x, box.centre().y, box.w / 2, 0, full_turn);
        cairo_fill(cairo);
    });
}

void Canvas::ring(Vec centre, double radius, Rgba colour, double width) {
    const Rect box = Rect::around({centre.x * scale_, centre.y * scale_}, radius * scale_);
    width *= scale_;
    add(hash_of(Shape::Ring, {width}), box.inset(-width), colour, [box, width](cairo_t* cairo) {
        cairo_arc(cairo, box.centre().x, box.centre().y, box.w / 2, 0, full_turn);
        cairo_set_line_width(cairo, width);
        cairo_stroke(cairo);
    });
}

Rect Canvas::place_points(std::vector<Vec>& points, std::size_t& hash) const {
    for (Vec& point : points) {
        point = {point.x * scale_, point.y * scale_};
        hash = mixed(hash, {point.x, point.y});
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

void Canvas::polygon(std::vector<Vec> points, Rgba colour) {
    std::size_t hash = hash_of(Shape::Polygon, {});
    const Rect box = place_points(points, hash);
    add(hash, box, colour, [points = std::move(points)](cairo_t* cairo) {
        for (const Vec point : points) cairo_line_to(cairo, point.x, point.y);
        cairo_fill(cairo);
    });
}

void Canvas::backdrop(const Picture& picture, Rgba veil) {
    const Rect whole = in_pixels(area_);
    if (!backdrop_ || picture != backdrop_source_) {
        backdrop_source_ = picture;
        backdrop_ = blank_picture(static_cast<int>(whole.w), static_cast<int>(whole.h));
        const double width = cairo_image_surface_get_width(picture.get());
        const double height = cairo_image_surface_get_height(picture.get());
        const double zoom = std::max(whole.w / width, whole.h / height);
        cairo_t* cairo = cairo_create(backdrop_.get());
        cairo_scale(cairo, zoom, zoom);
        cairo_set_source_surface(cairo, picture.get(), (whole.w / zoom - width) / 2,
                                 (whole.h / zoom - height) / 2);
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
        cairo_paint(cairo);
        cairo_destroy(cairo);
    }
    add(std::hash<Picture>{}(backdrop_), whole, {}, [fitted = backdrop_](cairo_t* cairo) {
        cairo_set_source_surface(cairo, fitted.get(), 0, 0);
        cairo_paint(cairo);
    });
    fill(area_, veil);
}

void Canvas::stroke(std::vector<Vec> points, Rgba colour, double width) {
    width *= scale_;
    std::size_t hash = hash_of(Shape::Stroke, {width});
    const Rect box = place_points(points, hash);
    add(hash, box.inset(-width), colour, [points = std::move(points), width](cairo_t* cairo) {
        for (const Vec point : points) cairo_line_to(cairo, point.x, point.y);
        cairo_set_line_width(cairo, width);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cairo);
    });
}

Canvas::Text Canvas::lay_out(std::string_view text, const TextShape& shape) {
    const std::size_t style =
        mixed(shape.font.even_digits ? 1 : 2, {shape.font.size, 1.0 * shape.font.weight, shape.width,
                                               1.0 * shape.lines, 1.0 * static_cast<int>(shape.align)});
    auto& cached = texts_[std::to_string(style).append(" ").append(text)];
    if (!cached.item) cached.item = std::make_shared<TextBlock>(text, shape, scale_);
    cached.last_used = frame_;
    return cached.item;
}

void Canvas::text(const Text& block, Vec corner, Rgba colour) {
    const Rect at = in_pixels({corner.x, corner.y});
    const Rect ink = in_pixels(block->ink());
    // The last frame keeps its blocks alive, so no other can have the same address.
    const std::size_t hash = hash_of(Shape::Text, {}) ^ std::hash<Text>{}(block);
    add(hash, {at.x + ink.x, at.y + ink.y, ink.w, ink.h}, colour, [block, at](cairo_t* cairo) {
        cairo_move_to(cairo, at.x, at.y);
        pango_cairo_show_layout(cairo, static_cast<PangoLayout*>(block->layout()));
        cairo_new_path(cairo);
    });
}

void Canvas::picture(const std::string& name, const Rect& box, const std::function<Picture(int)>& make,
                     double opacity) {
    const double side = std::max(1.0, std::round(box.w * scale_));
    const Rect at{std::round(box.centre().x * scale_ - side / 2 - 0.01),
                  std::round(box.centre().y * scale_ - side / 2 - 0.01), side, side};
    auto& cached = pictures_[fmt::format("{} {}", name, static_cast<int>(side))];
    if (!cached.item) cached.item = make(static_cast<int>(side));
    cached.last_used = frame_;
    const std::size_t hash = hash_of(Shape::Picture, {}) ^ std::hash<Picture>{}(cached.item);
    add(hash, at, Rgba{.a = opacity}, [picture = cached.item, at, opacity](cairo_t* cairo) {
        cairo_set_source_surface(cairo, picture.get(), at.x, at.y);
        cairo_paint_with_alpha(cairo, opacity);
    });
}

std::vector<PixelBox> Canvas::damage() const {
    std::unordered_map<std::size_t, int> balance;
    for (const Mark& mark : marks_) ++balance[mark.hash];
    for (const Mark& mark : painted_) --balance[mark.hash];
    std::vector<PixelBox> boxes;
    for (const auto* frame : {&marks_, &painted_}) {
        for (const Mark& mark : *frame) {
            if (balance[mark.hash] == 0) continue;
            const int x = static_cast<int>(mark.bounds.x);
            const int y = static_cast<int>(mark.bounds.y);
            add_damage(boxes, {x, y, static_cast<int>(std::ceil(mark.bounds.right())) - x,
                               static_cast<int>(std::ceil(mark.bounds.bottom())) - y});
        }
    }
    return boxes;
}

std::vector<PixelBox> Canvas::paint() {
    auto boxes = damage();
    cairo_t* cairo = cairo_create(surface_.get());
    for (const PixelBox& box : boxes) {
        const Rect changed{1.0 * box.x, 1.0 * box.y, 1.0 * box.w, 1.0 * box.h};
        for (const Mark& mark : marks_) {
            if (mark.bounds.overlap(changed).empty()) continue;
            cairo_save(cairo);
            trace_rounded(cairo, mark.clip.overlap(changed), 0);
            cairo_clip(cairo);
            mark.paint(cairo);
            cairo_restore(cairo);
        }
    }
    cairo_destroy(cairo);
    cairo_surface_flush(surface_.get());
    painted_.swap(marks_);
    ++frame_;
    const auto unused = [this](const auto& entry) { return entry.second.last_used + frames_kept < frame_; };
    std::erase_if(texts_, unused);
    std::erase_if(pictures_, unused);
    return boxes;
}

void Canvas::copy_rgba(const PixelBox& box, std::vector<std::uint8_t>& out) const {
    out.resize(std::size_t{4} * box.w * box.h);
    const unsigned char* data = cairo_image_surface_get_data(surface_.get());
    const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface_.get());
    std::uint8_t* to = out.data();
    for (int y = box.y; y < box.y + box.h; ++y) {
        const auto* from = reinterpret_cast<const std::uint32_t*>(data + y * stride) + box.x;
        for (int x = 0; x < box.w; ++x, to += 4) {
            const std::uint32_t argb = from[x];
            to[0] = static_cast<std::uint8_t>(argb >> 16);
            to[1] = static_cast<std::uint8_t>(argb >> 8);
            to[2] = static_cast<std::uint8_t>(argb);
            to[3] = static_cast<std::uint8_t>(argb >> 24);
        }
    }
}

}  // namespace gomoku::client::ui
