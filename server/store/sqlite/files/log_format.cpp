#include "server/store/sqlite/files/log_format.hpp"

#include <boost/endian/conversion.hpp>
#include <initializer_list>

namespace gomoku::server {
namespace {

/// Whether SQLite's running sum over the parts leads from one checksum to the other.
bool sum_leads(Bytes from, std::initializer_list<Bytes> parts, Bytes to, const LogHeader& header) {
    const bool words_are_big_endian = (header.format[3] & 1U) != 0;
    const auto word = [&](const std::uint8_t* at) {
        return words_are_big_endian ? boost::endian::load_big_u32(at) : boost::endian::load_little_u32(at);
    };
    std::uint32_t first = big_endian(from.first(4));
    std::uint32_t second = big_endian(from.last(4));
    for (const Bytes part : parts) {
        for (const std::uint8_t *at = part.data(), *end = at + part.size(); at != end; at += 8) {
            first += word(at) + second;
            second += word(at + 4) + first;
        }
    }
    return first == big_endian(to.first(4)) && second == big_endian(to.last(4));
}

}  // namespace

std::uint32_t big_endian(Bytes four_bytes) {
    return boost::endian::load_big_u32(four_bytes.data());
}

bool LogHeader::is_sound() const {
    constexpr std::uint32_t magic = 0x377F0682;
    constexpr std::array<std::uint8_t, 8> zero{};
    return (big_endian(Bytes(format).first(4)) & ~1U) == magic &&
           sum_leads(zero, {format, salt}, checksum, *this);
}

bool LogFrame::follows(Bytes checksum_before, const LogHeader& header) const {
    const Bytes numbers(reinterpret_cast<const std::uint8_t*>(this), 8);
    return salt == header.salt && sum_leads(checksum_before, {numbers, page}, checksum, header);
}

}  // namespace gomoku::server
