#include "server/app/page_bundle.hpp"

asm(".pushsection .rodata\n"
    "gomoku_page_begin:\n"
    ".incbin \"" GOMOKU_PAGE_BUNDLE
    "\"\n"
    "gomoku_page_end:\n"
    ".balign 8\n"
    "gomoku_page_size:\n"
    ".dc.a gomoku_page_end - gomoku_page_begin\n"
    ".popsection");
extern "C" const char gomoku_page_begin[];
extern "C" const std::size_t gomoku_page_size;

namespace gomoku::server {

std::string_view page_bundle() {
    return {gomoku_page_begin, gomoku_page_size};
}

}  // namespace gomoku::server
