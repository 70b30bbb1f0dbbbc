#include "client/desktop/ui/theme.hpp"

#include <algorithm>
#include <array>

namespace gomoku::client::ui {
namespace {

constexpr Theme with_light_chrome(Theme theme) {
    theme.background = rgb(0xece9e2);
    theme.panel = rgb(0xfdfcfa);
    theme.control = rgb(0xddd9d0);
    theme.well = rgb(0xf1efe9);
    theme.text = rgb(0x1f2328);
    theme.quiet = rgb(0x575e68);
    theme.accent = rgb(0xb04308);
    theme.on_accent = rgb(0xffffff);
    theme.good = rgb(0x15703f);
    theme.caution = rgb(0x806300);
    theme.warning = rgb(0xb04f00);
    theme.danger = rgb(0xbd211a);
    return theme;
}

constexpr Theme maple() {
    Theme theme = with_light_chrome({.id = "maple"});
    theme.board_light = rgb(0xf3dcb2);
    theme.board_dark = rgb(0xd9b67f);
    theme.grid = rgb(0x54391a);
    theme.black = {rgb(0x857369), rgb(0x2e221c), rgb(0x0e0907)};
    theme.white = {rgb(0xffffff), rgb(0xfaf7f0), rgb(0xada28c)};
    return theme;
}

constexpr Theme paper() {
    Theme theme = with_light_chrome({.id = "paper", .surface = Surface::Paper});
    theme.background = rgb(0xdfe4ea);
    theme.panel = rgb(0xf9fafc);
    theme.control = rgb(0xd6dce5);
    theme.well = rgb(0xedf0f4);
    theme.accent = rgb(0x2253b8);
    theme.board_light = rgb(0xf8f4e8);
    theme.board_dark = rgb(0xe0d8c2);
    theme.grid = rgb(0x34405a);
    theme.black = {rgb(0x33426a), rgb(0x1b2747), rgb(0x131c35), rgb(0x131c35)};
    theme.white = {rgb(0xffffff), rgb(0xffffff), rgb(0xf0f0f0), rgb(0x1b2747)};
    return theme;
}

constexpr Theme slate() {
    Theme theme{.id = "slate", .surface = Surface::Stone};
    theme.background = rgb(0x0e1316);
    theme.panel = rgb(0x182025);
    theme.control = rgb(0x323f49);
    theme.well = rgb(0x0c1013);
    theme.accent = rgb(0x4fc7bb);
    theme.on_accent = rgb(0x06201d);
    theme.board_light = rgb(0x5d727c);
    theme.board_dark = rgb(0x394a53);
    theme.grid = rgb(0xdce8ec);
    theme.mark = rgb(0xff9d2e);
    theme.cursor = rgb(0x8fe9ff);
    theme.forbidden = rgb(0xff9088);
    theme.advice = rgb(0x74f0a4);
    theme.black = {rgb(0x66757e), rgb(0x12171b), rgb(0x020303)};
    theme.white = {rgb(0xffffff), rgb(0xe1f0ea), rgb(0x93aca4)};
    return theme;
}

constexpr Theme contrast() {
    Theme theme{.id = "contrast", .surface = Surface::Flat};
    theme.background = theme.panel = theme.well = theme.on_accent = theme.grid = rgb(0x000000);
    theme.control = rgb(0x333333);
    theme.text = theme.quiet = theme.border = rgb(0xffffff);
    theme.accent = theme.caution = rgb(0xffe14d);
    theme.good = rgb(0x5dff9d);
    theme.warning = rgb(0xffb066);
    theme.danger = rgb(0xff9a94);
    theme.board_light = theme.board_dark = rgb(0xffd23f);
    theme.mark = rgb(0xe0007a);
    theme.cursor = rgb(0x0030e0);
    theme.forbidden = rgb(0xb00000);
    theme.advice = rgb(0x005c26);
    theme.black = {rgb(0x000000), rgb(0x000000), rgb(0x000000), rgb(0x000000)};
    theme.white = {rgb(0xffffff), rgb(0xffffff), rgb(0xffffff), rgb(0x000000)};
    return theme;
}

constexpr std::array all_themes{Theme{}, maple(), paper(), slate(), contrast()};

}  // namespace

std::span<const Theme> themes() {
    return all_themes;
}

const Theme& theme_of(std::string_view id) {
    const auto* found = std::ranges::find(all_themes, id, &Theme::id);
    return found == all_themes.end() ? all_themes.front() : *found;
}

}  // namespace gomoku::client::ui
