#include "client/desktop/ui/picture_file.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

namespace gomoku::client::ui {
namespace {

constexpr int longest_picture_side = 3840;
constexpr std::int64_t most_picture_pixels = 120'000'000;

using Pixbuf = std::unique_ptr<GdkPixbuf, void (*)(gpointer)>;

Picture picture_of(const GdkPixbuf* pixbuf) {
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    const int channels = gdk_pixbuf_get_n_channels(pixbuf);
    Picture picture = blank_picture(width, height);
    auto* to = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(picture.get()));
    for (int y = 0; y < height; ++y) {
        const guint8* from = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; ++x, from += channels) {
            const std::uint32_t alpha = channels == 4 ? from[3] : 255;
            *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                    from[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(picture.get());
    return picture;
}

}  // namespace

Picture read_picture(const std::filesystem::path& path) {
    std::error_code error;
    int width = 0;
    int height = 0;
    if (!std::filesystem::is_regular_file(path, error) ||
        gdk_pixbuf_get_file_info(path.c_str(), &width, &height) == nullptr || width <= 0 || height <= 0 ||
        std::int64_t{width} * height > most_picture_pixels) {
        return nullptr;
    }
    const int side = std::min(std::max(width, height), longest_picture_side);
    const Pixbuf read(gdk_pixbuf_new_from_file_at_size(path.c_str(), side, side, nullptr), g_object_unref);
    if (!read) return nullptr;
    const Pixbuf upright(gdk_pixbuf_apply_embedded_orientation(read.get()), g_object_unref);
    return upright ? picture_of(upright.get()) : nullptr;
}

std::string png_of(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* out, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(out)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(picture.get(), append, &bytes);
    return bytes;
}

}  // namespace gomoku::client::ui
