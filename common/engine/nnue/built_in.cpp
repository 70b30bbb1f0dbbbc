#include "common/engine/nnue/network.hpp"

// The files are used in place, so a program reads only the pages that it needs, and only when it plays.
#define GOMOKU_EMBED_NETWORK(rules)             \
    asm(".pushsection .rodata\n"                \
        ".balign 64\n"                          \
        "gomoku_" #rules                        \
        "_network:\n"                           \
        ".incbin \"" GOMOKU_NETWORKS "/" #rules \
        ".network\"\n"                          \
        ".popsection");                         \
    extern "C" const gomoku::engine::Network gomoku_##rules##_network

GOMOKU_EMBED_NETWORK(freestyle);
GOMOKU_EMBED_NETWORK(standard);
GOMOKU_EMBED_NETWORK(renju);
GOMOKU_EMBED_NETWORK(caro);

namespace gomoku::engine {

const Network* Network::of(Rules rules, int size) {
    if (!exists_for(rules, size)) return nullptr;
    switch (*rules_for(rules)) {
        case Rules::Freestyle: return &gomoku_freestyle_network;
        case Rules::Standard: return &gomoku_standard_network;
        case Rules::Renju: return &gomoku_renju_network;
        case Rules::Caro: return &gomoku_caro_network;
        default: return nullptr;
    }
}

}  // namespace gomoku::engine
