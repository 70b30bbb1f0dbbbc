#include "client/desktop/assets/assets.hpp"

#include <span>

namespace gomoku::client::assets {
namespace {

constexpr unsigned char french[] = {
#include "fr.inc"
};
constexpr unsigned char chinese[] = {
#include "zh_CN.inc"
};
constexpr unsigned char puzzles[] = {
#include "puzzles.inc"
};

std::string_view as_text(std::span<const unsigned char> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

std::string_view translations(std::string_view language) {
    if (language == "fr") return as_text(french);
    return language == "zh_CN" ? as_text(chinese) : "";
}

std::string_view starter_puzzles() {
    return as_text(puzzles);
}

}  // namespace gomoku::client::assets
