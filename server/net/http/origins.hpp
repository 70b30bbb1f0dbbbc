#pragma once

#include "server/net/http/message.hpp"
#include "server/net/proxies/peer.hpp"

// What a request's headers say of where it was sent to, and by what way.
namespace gomoku::server {

/// Whether the request names one host, in characters that are safe to repeat in a header.
bool has_sound_host(const HttpRequest& request);

/// Whether it comes from a page of this server, or from a program, which names no origin.
bool has_own_origin(const HttpRequest& request, std::string_view public_origin);

Forwarding forwarding_of(const HttpRequest& request);

}  // namespace gomoku::server
