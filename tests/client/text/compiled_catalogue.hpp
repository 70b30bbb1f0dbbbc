#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include "client/text/catalogue.hpp"

namespace gomoku::client {

/// The window's own translations.
inline Catalogue compiled_catalogue(const std::string& language) {
    std::ostringstream bytes;
    bytes << std::ifstream(CATALOGUES "/" + language + ".mo", std::ios::binary).rdbuf();
    return Catalogue(language_of(language), bytes.str());
}

}  // namespace gomoku::client
