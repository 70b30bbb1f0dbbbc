#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/messages.hpp"

/// Messages to lines and back. Lines are written with their newline and read with or without it.
/// No line, however wrong, makes these throw.
namespace gomoku::proto {

inline constexpr int default_json_depth = 16;

std::string encode(const Request& request);
std::string encode(const Reply& reply);
std::string encode(const Event& event);

/// The request, or the error that answers a line which is none.
std::variant<Request, Reply> decode_request(std::string_view line, int max_depth = default_json_depth);

/// A message from a later release, to be ignored.
struct UnknownMessage {};

/// A line that breaks the protocol.
struct Garbled {
    std::string why;
};

using ServerMessage = std::variant<Reply, Event, UnknownMessage, Garbled>;

/// Finds the request that awaits the reply with this id, or returns null.
using PendingRequests = std::function<const RequestBody*(const RequestId&)>;

/// An `ok` is read as the Reply of the request that it answers, and as a bare one if there is none.
/// Seats come out as 0 or 1, and a snapshot's size within what a Board holds. Whether points lie on that
/// board, and whether text is fit to show (see text.hpp), is for the caller to check.
ServerMessage decode_server_message(std::string_view line, const PendingRequests& pending);

}  // namespace gomoku::proto
