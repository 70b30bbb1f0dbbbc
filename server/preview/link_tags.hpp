#pragma once

#include <string>

namespace gomoku::server {

struct Preview;

/// The HTML from which a chat app makes a card for a link. A null preview gives the general words, and an
/// empty `page_url` is left out.
std::string link_tags(const Preview* preview, const std::string& page_url, const std::string& picture_url);

}  // namespace gomoku::server
