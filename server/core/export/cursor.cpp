#include "server/core/export/cursor.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <sstream>
#include <vector>

namespace gomoku::server {
namespace {

constexpr std::size_t nonce_bytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t seal_bytes = nonce_bytes + crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr int cursor_alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

const unsigned char* bytes_of(const std::string& text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

ExportPosition parse_position(const std::string& text) {
    ExportPosition position;
    std::istringstream(text) >> position.list >> position.list_is_empty >> position.number >>
        position.in_room >> position.name;
    return position;
}

}  // namespace

std::string to_text(const ExportPosition& position) {
    // The name is a hash or an id, so it has no spaces.
    return fmt::format("{} {:d} {} {} {}", position.list, position.list_is_empty, position.number,
                       position.in_room, position.name);
}

std::string CursorSeal::seal(const ExportPosition& position, const std::string& player_id) {
    const auto random_byte = [&] { return static_cast<unsigned char>(random_()); };
    if (!key_) std::ranges::generate(key_.emplace(), random_byte);

    const std::string plain = to_text(position);
    std::vector<unsigned char> sealed(seal_bytes + plain.size());
    std::generate_n(sealed.begin(), nonce_bytes, random_byte);
    crypto_aead_xchacha20poly1305_ietf_encrypt(&sealed[nonce_bytes], nullptr, bytes_of(plain), plain.size(),
                                               bytes_of(player_id), player_id.size(), nullptr, sealed.data(),
                                               key_->data());
    std::vector<char> cursor(sodium_base64_encoded_len(sealed.size(), cursor_alphabet));
    return sodium_bin2base64(cursor.data(), cursor.size(), sealed.data(), sealed.size(), cursor_alphabet);
}

std::optional<ExportPosition> CursorSeal::open(const std::string& cursor,
                                               const std::string& player_id) const {
    std::array<unsigned char, 256> sealed{};
    std::size_t size = 0;
    const bool is_base64 = sodium_base642bin(sealed.data(), sealed.size(), cursor.data(), cursor.size(),
                                             nullptr, &size, nullptr, cursor_alphabet) == 0;
    if (!key_ || !is_base64 || size <= seal_bytes) return std::nullopt;

    std::string plain(size - seal_bytes, ' ');
    const int failed = crypto_aead_xchacha20poly1305_ietf_decrypt(
        reinterpret_cast<unsigned char*>(plain.data()), nullptr, nullptr, &sealed[nonce_bytes],
        size - nonce_bytes, bytes_of(player_id), player_id.size(), sealed.data(), key_->data());
    return failed != 0 ? std::nullopt : std::optional(parse_position(plain));
}

}  // namespace gomoku::server
