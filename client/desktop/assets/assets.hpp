#pragma once

#include <string_view>

/// The files of this folder that are compiled into the window.
namespace gomoku::client::assets {

/// A language's .mo file; empty for English.
std::string_view translations(std::string_view language);
std::string_view starter_puzzles();

}  // namespace gomoku::client::assets
