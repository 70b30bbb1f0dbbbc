#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gomoku::client {

/// An English error or warning of common/records, in the player's language. One that is not known stays.
std::string file_message(std::string_view english);
/// One a line.
std::string file_messages(const std::vector<std::string>& english);

}  // namespace gomoku::client
