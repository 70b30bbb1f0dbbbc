#include "server/core/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace gomoku::server {
namespace {

std::string random_text(const Random& random, std::string_view alphabet, int length) {
    constexpr int letters_per_draw = 8;  // Leaves over 20 bits unused, so the remainders are even.
    std::string text;
    std::uint64_t bits = 0;
    for (int i = 0; i < length; ++i) {
        if (i % letters_per_draw == 0) bits = random();
        text += alphabet[bits % alphabet.size()];
        bits /= alphabet.size();
    }
    return text;
}

constexpr std::string_view id_alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";

}  // namespace

Random secure_random() {
    if (sodium_init() < 0) throw std::runtime_error("the system has no secure source of random numbers");
    return [] {
        std::uint64_t bits = 0;
        randombytes_buf(&bits, sizeof bits);
        return bits;
    };
}

std::string new_room_code(const Random& random) {
    // No 0, O, 1, I or L: codes are read aloud and typed.
    return random_text(random, "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 6);
}

std::string new_id(const Random& random) {
    return random_text(random, id_alphabet, 14);
}

std::string new_token(const Random& random) {
    return random_text(random, id_alphabet, 40);
}

std::string hash_token(std::string_view token) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(token.data()), token.size());
    std::array<char, 2 * crypto_hash_sha256_BYTES + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

}  // namespace gomoku::server
