#pragma once

#include <string>
#include <system_error>
#include <vector>

#include "common/records/notice.hpp"

namespace gomoku::client {

/// An error or a warning about a file, in the player's language.
std::string file_message(const records::Notice& notice);
std::string file_message(std::error_code error);
/// One a line.
std::string file_messages(const std::vector<records::Notice>& notices);

/// Follows the news that one of the window's own files could not be saved.
std::string keeps_trying_text();

}  // namespace gomoku::client
