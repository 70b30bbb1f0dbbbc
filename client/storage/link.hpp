#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/messages.hpp"

namespace gomoku::client {

enum class Scheme : std::uint8_t { Gomoku, Http, Https };

/// http(s)://HOST:PORT/PATH/r/CODE#fp=FINGERPRINT, or gomoku://HOST:PORT/CODE#fp=FINGERPRINT.
struct Link {
    std::string host;  ///< In lower case; an IPv6 address has no brackets.
    std::uint16_t port = proto::default_port;
    std::string code;
    std::string fingerprint;
    Scheme scheme = Scheme::Gomoku;
    std::string path;        ///< Where a proxy serves it, such as "/gomoku". Empty at the root.
    std::string tournament;  ///< Its code, in a link that has /t/CODE in the place of a room.

    bool operator==(const Link&) const = default;
};

/// Reads a link or a bare address, as people type and paste them.
std::optional<Link> parse_link(std::string_view text);
/// What a host's name with no port may mean besides: the same name under https://.
std::optional<Link> https_guess(std::string_view text);
/// The link in a paste that might be a game instead. A web site that other text only mentions is none.
std::optional<std::string> invitation_in(std::string_view text);
/// With https:// if that is its scheme, and else with http://.
std::string browser_link(const Link& link);
/// The link to `place`'s room or tournament, from the one that its server hands out.
/// Empty if a browser could not open that.
std::optional<std::string> room_link(const std::string& servers_link, const Link& place);
/// The link with a token in its fragment, which the page takes for its player. A window passes over it.
std::string with_seat_token(const std::string& link, const std::string& token);
/// Else the server is spoken to in lines.
bool uses_websocket(const Link& link);
bool is_fingerprint(std::string_view text);
/// The path of a file:// URL on this machine, as a desktop passes one.
std::optional<std::string> path_in_url(std::string_view url);
/// HOST:PORT/PATH, which names a server in the profile, whatever the scheme.
std::string address_of(const Link& link);
/// The same for people, without the port that a browser would leave out.
std::string shown_address(const Link& link);
/// HOST:PORT, likewise.
std::string authority_of(const Link& link);

}  // namespace gomoku::client
