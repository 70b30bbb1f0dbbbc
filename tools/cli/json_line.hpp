#pragma once

#include <nlohmann/json_fwd.hpp>

namespace gomoku::cli {

/// Prints one line of JSON in pure ASCII, so that no file's name or text can steer a terminal.
void print_json_line(const nlohmann::ordered_json& value);

}  // namespace gomoku::cli
