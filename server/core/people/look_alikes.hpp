#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gomoku::server {

/// Two names can be taken for each other if they share one of these: "Alma", "AIma" and "ALMA" do, and so
/// does the same name with a Cyrillic letter in it. The keys are sorted.
std::vector<std::string> look_alike_keys(std::string_view name);

}  // namespace gomoku::server
