#pragma once

#include <optional>
#include <string_view>

#include "common/records/record.hpp"

namespace gomoku::client {

/// A server's result as a record has it. It takes the protocol's words, since the page's module has no
/// `proto`. Empty for a game that was closed because nobody came back to it, which is unfinished rather than
/// void.
inline std::optional<records::Result> recorded_result(std::string_view outcome, std::optional<Colour> winner,
                                                      std::string_view reason) {
    using records::Result;
    if (outcome == "draw") return Result{Result::Outcome::Draw};
    if (!winner) return reason == "abandoned" ? std::nullopt : std::optional(Result{Result::Outcome::Void});
    if (reason == "resignation") return records::win_for(*winner, Result::Cause::Resignation);
    if (reason == "time") return records::win_for(*winner, Result::Cause::Time);
    const bool is_forfeit = reason == "abandoned" || reason == "forfeit" || reason == "organiser";
    return records::win_for(*winner, is_forfeit ? Result::Cause::Forfeit : Result::Cause::Unstated);
}

}  // namespace gomoku::client
