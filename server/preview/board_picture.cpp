#include "server/preview/board_picture.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <array>
#include <cmath>
#include <span>

#include "server/core/preview.hpp"
#include "server/preview/png.hpp"

namespace gomoku::server {
namespace {

// The colours are the page's.
constexpr Paint backdrop = Paint::of(0x14171c);
constexpr Paint card_colour = Paint::of(0x262b35);
constexpr Paint light_wood = Paint::of(0xedc88b);
constexpr Paint dark_wood = Paint::of(0xd6a55f);
constexpr Paint grain_colour = Paint::of(0x7a4a10);
constexpr Paint grid_colour = Paint::of(0x4a3214, 0.85);
constexpr Paint mark_colour = Paint::of(0xf2541b);
/// From the gleam to the far edge.
using StoneShades = std::array<Paint, 3>;
constexpr StoneShades black_shades{Paint::of(0x6d747e), Paint::of(0x1f2227), Paint::of(0x060708)};
constexpr StoneShades white_shades{Paint::of(0xffffff), Paint::of(0xf1efe9), Paint::of(0xb9b5aa)};

/// The board is in the middle, since some apps crop the picture to a square.
constexpr Spot board_centre{BoardPicture::width / 2.0, BoardPicture::height / 2.0};
constexpr double board_half_side = 295;

class BoardPainter {
public:
    explicit BoardPainter(const BoardPicture& picture)
        : picture_(picture),
          cell_(std::floor(2 * board_half_side / (picture.size + (has_squares() ? 0.3 : 0.7)))) {}

    Canvas paint() && {
        paint_wood();
        has_squares() ? paint_squares() : paint_grid();
        for (const Point point : picture_.black) paint_piece(spot_of(point), cell_, Colour::Black);
        for (const Point point : picture_.white) paint_piece(spot_of(point), cell_, Colour::White);
        paint_marks();
        paint_side(-1, Colour::Black);
        paint_side(1, Colour::White);
        return std::move(canvas_);
    }

private:
    bool has_squares() const { return picture_.size == 3; }

    /// On whole pixels, which keeps the lines sharp.
    Spot spot_of(Point point) const {
        const double middle = (picture_.size - 1) / 2.0;
        return board_centre +
               Spot{std::floor((point.column - middle) * cell_), std::floor((middle - point.row) * cell_)};
    }

    void paint_wood() {
        std::vector<double> grain(BoardPicture::width);
        for (int x = 0; x < BoardPicture::width; ++x)
            grain[x] = 0.03 + 0.016 * std::sin(x / 7.3) + 0.014 * std::sin(x / 1.7) * std::sin(x / 11.9);
        canvas_.shade(board_centre, {board_half_side, board_half_side}, [&](Spot spot) {
            const Spot offset = spot - board_centre;
            // In bands, whose equal rows cost a PNG nothing.
            const double depth = offset.x + 24 * std::floor(offset.y / 24);
            return light_wood.mixed_with(dark_wood, 0.5 + depth / (4 * board_half_side))
                .mixed_with(grain_colour, grain[static_cast<std::size_t>(spot.x)])
                .at_distance(outside_square(offset, board_half_side, 16));
        });
    }

    void paint_grid() {
        const int last = picture_.size - 1;
        for (int i = 0; i <= last; ++i) {
            const Paint paint = grid_colour.mixed_with(Paint::of(0x4a3214, 0.6), i == 0 || i == last ? 0 : 1);
            canvas_.line(spot_of({i, 0}), spot_of({i, last}), 2, paint);
            canvas_.line(spot_of({0, i}), spot_of({last, i}), 2, paint);
        }
        const int near = picture_.size < 12 ? 2 : 3;
        const double star = std::max(3.5, 0.09 * cell_);
        for (const int column : {near, last - near}) {
            for (const int row : {near, last - near}) canvas_.disc(spot_of({column, row}), star, grid_colour);
        }
        if (last % 2 == 0) canvas_.disc(board_centre, star, grid_colour);
    }

    void paint_squares() {
        const double reach = 1.4 * cell_;
        for (const double side : {-cell_ / 2, cell_ / 2}) {
            canvas_.line(board_centre + Spot{side, -reach}, board_centre + Spot{side, reach}, 6, grid_colour);
            canvas_.line(board_centre + Spot{-reach, side}, board_centre + Spot{reach, side}, 6, grid_colour);
        }
    }

    void paint_piece(Spot centre, double cell, Colour colour) {
        if (!has_squares())
            return paint_stone(centre, 0.47 * cell, colour == Colour::Black ? black_shades : white_shades);
        const double reach = 0.25 * cell;
        if (colour == Colour::White)
            return canvas_.ring(centre, 1.1 * reach, 1.1 * reach, 0.11 * cell, white_shades[0]);
        for (const Spot arm : {Spot{reach, reach}, Spot{reach, -reach}})
            canvas_.line(centre - arm, centre + arm, 0.11 * cell, black_shades[1]);
    }

    void paint_stone(Spot centre, double radius, const StoneShades& shades) {
        canvas_.disc(centre + Spot{0.09, 0.14} * radius, radius, Paint::of(0x000000, 0.4), 0.3 * radius);
        const Spot gleam = centre - Spot{0.36, 0.42} * radius;
        canvas_.shade(centre, {radius, radius}, [&](Spot spot) {
            const double far = (spot - gleam).length() / radius;
            return shades[0]
                .mixed_with(shades[1], far / 0.8)
                .mixed_with(shades[2], (far - 0.8) / 0.85)
                .at_distance((spot - centre).length() - radius);
        });
    }

    void paint_marks() {
        if (!picture_.winning_line.empty()) {
            const auto [from, to] = std::ranges::minmax(picture_.winning_line);
            canvas_.line(spot_of(from), spot_of(to), (has_squares() ? 0.06 : 0.16) * cell_, mark_colour);
        }
        if (!picture_.last_move) return;
        const Spot centre = spot_of(*picture_.last_move);
        if (has_squares()) return canvas_.ring(centre, 0.43 * cell_, 0.1 * cell_, 5, mark_colour);
        canvas_.ring(centre, 0.48 * cell_, 0.48 * cell_, std::max(2.5, 0.08 * cell_), mark_colour);
        canvas_.disc(centre, 0.12 * cell_, mark_colour);
    }

    /// A player's piece, large, beside the board.
    void paint_side(int direction, Colour colour) {
        const Spot centre = board_centre + Spot{direction * (board_half_side + board_centre.x) / 2, 0};
        canvas_.disc(centre, 92, has_squares() ? dark_wood : card_colour);
        paint_piece(centre, 150, colour);
    }

    const BoardPicture& picture_;
    double cell_;
    Canvas canvas_{BoardPicture::width, BoardPicture::height, backdrop};
};

}  // namespace

BoardPicture BoardPicture::of(const Preview* preview) {
    if (preview == nullptr || !preview->tournament.empty()) {
        return {.size = 9,
                .black = {{2, 6}, {3, 5}, {4, 5}, {4, 4}, {5, 4}},
                .white = {{5, 5}, {3, 4}, {4, 3}, {5, 3}, {6, 3}}};
    }
    return {preview->size, preview->black_stones, preview->white_stones, preview->last_move,
            preview->result ? preview->result->line : std::vector<Point>{}};
}

std::string BoardPicture::version() const {
    std::string shown = fmt::format("{} {}", size, to_text(last_move));
    for (const std::vector<Point>* points : {&black, &white, &winning_line}) {
        shown += ' ';
        for (const Point point : *points) shown += to_text(point);
    }
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(shown.data()), shown.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(std::span(digest).first(10), ""));
}

std::string BoardPicture::png() const {
    return to_png(BoardPainter(*this).paint());
}

}  // namespace gomoku::server
