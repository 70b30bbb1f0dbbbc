#include "server/core/speech.hpp"

#include <fmt/core.h>

#include <utility>

#include "proto/text.hpp"

namespace gomoku::server {

Objection tidy_text(std::string& text, int most_chars, std::string_view what) {
    text = proto::clean_text(text);
    if (text.empty()) return Error{ErrorCode::BadRequest, fmt::format("{} needs something to show", what)};
    if (std::cmp_less_equal(proto::count_code_points(text), most_chars)) return std::nullopt;
    return Error{ErrorCode::TooLong, fmt::format("{} may have {} characters at most", what, most_chars)};
}

Objection check_not_muted(const Session& session) {
    if (!session.person->stored.muted) return std::nullopt;
    return Error{ErrorCode::Muted, "the host has muted you"};
}

Objection tidy_speech(const Session& session, Said& said, const Limits& limits) {
    if (auto objection = check_not_muted(session)) return objection;

    return tidy_text(said.text, limits.chat_chars, "a chat line");
}

}  // namespace gomoku::server
