#include "server/net/proxies/proxy_header.hpp"

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <charconv>
#include <string>
#include <vector>

namespace gomoku::server {
namespace {

using namespace std::string_view_literals;
using HeaderStatus = ProxyHeader::Status;
using HeaderBytes = std::span<const unsigned char>;

constexpr std::string_view text_signature = "PROXY ";
constexpr std::string_view binary_signature = "\r\n\r\n\0\r\nQUIT\n"sv;

bool is_port_number(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), port);
    return error == std::errc{} && end == text.end();
}

/// "PROXY TCP4 client proxy client_port proxy_port\r\n"
ProxyHeader parse_text_header(std::string_view bytes) {
    constexpr std::size_t longest = 107;
    const std::size_t end = bytes.substr(0, longest).find('\n');
    if (end == std::string_view::npos)
        return {bytes.size() < longest ? HeaderStatus::NeedsMore : HeaderStatus::Malformed};
    if (bytes[end - 1] != '\r') return {HeaderStatus::Malformed};
    std::vector<std::string> words;
    boost::split(words, bytes.substr(0, end - 1), [](char c) { return c == ' '; });
    if (words[1] == "UNKNOWN") return {HeaderStatus::Whole, end + 1};
    const bool is_sound = words.size() == 6 && (words[1] == "TCP4" || words[1] == "TCP6") &&
                          IpAddress::parse(words[2]) && IpAddress::parse(words[3]) &&
                          is_port_number(words[4]) && is_port_number(words[5]);
    if (!is_sound) return {HeaderStatus::Malformed};
    return {HeaderStatus::Whole, end + 1, IpAddress::parse(words[2])};
}

std::size_t length_at(HeaderBytes bytes, std::size_t offset) {
    return bytes[offset] * 256U + bytes[offset + 1];
}

/// Each field is a type, a length of two bytes, and a value.
ProxyHeader with_fields(ProxyHeader header, HeaderBytes fields) {
    constexpr unsigned char ssl_field = 0x20;
    constexpr unsigned char client_ssl_flag = 0x01;
    while (!fields.empty()) {
        if (fields.size() < 3 || fields.size() < 3 + length_at(fields, 1)) return {HeaderStatus::Malformed};
        const HeaderBytes value = fields.subspan(3, length_at(fields, 1));
        if (fields[0] == ssl_field && !value.empty())
            header.client_has_tls = (value[0] & client_ssl_flag) != 0;
        fields = fields.subspan(3 + value.size());
    }
    return header;
}

/// After the signature come a command, an address family, and the length of the addresses and fields.
ProxyHeader parse_binary_header(HeaderBytes bytes) {
    constexpr std::size_t fixed_bytes = 16;
    constexpr unsigned char local_command = 0x20;
    constexpr unsigned char proxy_command = 0x21;
    constexpr unsigned char tcp_over_ipv4 = 0x11;
    constexpr unsigned char tcp_over_ipv6 = 0x21;
    if (bytes.size() < fixed_bytes) return {HeaderStatus::NeedsMore};
    const unsigned char command = bytes[12];
    const unsigned char family = bytes[13];
    const std::size_t length = fixed_bytes + length_at(bytes, 14);
    if ((command != local_command && command != proxy_command) || length > ProxyHeader::most_bytes)
        return {HeaderStatus::Malformed};
    if (bytes.size() < length) return {HeaderStatus::NeedsMore};
    if (command == local_command || (family != tcp_over_ipv4 && family != tcp_over_ipv6))
        return {HeaderStatus::Whole, length};
    const HeaderBytes rest = bytes.first(length).subspan(fixed_bytes);
    const std::size_t address_bytes = family == tcp_over_ipv4 ? 4 : 16;
    const std::size_t both_ends = 2 * (address_bytes + sizeof(std::uint16_t));
    if (rest.size() < both_ends) return {HeaderStatus::Malformed};
    return with_fields({HeaderStatus::Whole, length, IpAddress(rest.first(address_bytes))},
                       rest.subspan(both_ends));
}

}  // namespace

ProxyHeader ProxyHeader::parse(std::string_view bytes) {
    if (bytes.starts_with(text_signature)) return parse_text_header(bytes);
    if (bytes.starts_with(binary_signature))
        return parse_binary_header({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
    const bool may_become_one = text_signature.starts_with(bytes) || binary_signature.starts_with(bytes);
    return {may_become_one ? Status::NeedsMore : Status::Absent};
}

}  // namespace gomoku::server
