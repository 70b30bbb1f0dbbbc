#include "server/preview/link_tags.hpp"

#include <fmt/format.h>

#include "common/rules/rule_set.hpp"
#include "server/core/preview.hpp"
#include "server/preview/board_picture.hpp"

namespace gomoku::server {
namespace {

std::string meta_tag(std::string_view property, std::string_view text) {
    std::string tag = fmt::format("\n<meta {}=\"{}\" content=\"",
                                  property.starts_with("og:") ? "property" : "name", property);
    for (const char c : text) {
        switch (c) {
            case '&': tag += "&amp;"; break;
            case '<': tag += "&lt;"; break;
            case '>': tag += "&gt;"; break;
            case '"': tag += "&quot;"; break;
            default: tag += c;
        }
    }
    return tag + "\">";
}

std::string title_of(const Preview& preview) {
    if (!preview.tournament.empty()) return preview.tournament;
    const auto& [first, second] = preview.names;
    if (!first.empty() && !second.empty()) return first + " vs " + second;
    if (first.empty() && second.empty()) return "A game of Gomoku";
    return first + second + (preview.state == Preview::State::Waiting ? " invites you to play" : "’s game");
}

std::string_view rules_in_words(std::string_view id) {
    switch (parse_rules(id).value_or(Rules::Freestyle)) {
        case Rules::Standard: return "Standard gomoku";
        case Rules::Renju: return "Renju";
        case Rules::Caro:
        case Rules::CaroOverline: return "Caro";
        case Rules::TicTacToe: return "Tic-tac-toe";
        case Rules::Freestyle: break;
    }
    return "Gomoku";
}

std::string result_in_words(const Preview& preview) {
    const proto::Result& result = *preview.result;
    if (result.outcome == proto::Outcome::Draw) return "A draw.";
    if (!result.seat) return "No result.";
    const std::string_view how = result.reason == proto::Reason::Resignation ? " by resignation"
                                 : result.reason == proto::Reason::Time      ? " on time"
                                                                             : "";
    return fmt::format("{} won{}.", preview.names.at(*result.seat), how);
}

std::string clock_in_words(const TimeControl& clock, Millis base) {
    using Seconds = std::chrono::duration<double>;
    const double minutes = std::chrono::duration<double, std::ratio<60>>(base).count();
    if (clock.periods == 0) return fmt::format("{:.4g}+{:.4g}", minutes, Seconds(clock.increment).count());
    return fmt::format("{:.4g} min + {}×{:.4g} s", minutes, clock.periods, Seconds(clock.period).count());
}

/// Empty for a game without any.
std::string time_limit_in_words(const Preview& preview) {
    if (const auto days = preview.days_per_move)
        return fmt::format("{} day{} a move", *days, days == 1 ? "" : "s");
    const auto& clock = preview.clock;
    if (!clock) return "";
    if (!clock->opponent_base) return clock_in_words(*clock, clock->base);
    // The free seat is the reader's.
    const auto name = [&](int place) {
        return preview.names.at(place).empty() ? "you" : preview.names.at(place);
    };
    return fmt::format("{} {}, {} {}", name(0), clock_in_words(*clock, clock->base), name(1),
                       clock_in_words(*clock, *clock->opponent_base));
}

std::string description_of(const Preview& preview) {
    std::string text = fmt::format("{0} · {1}×{1}", rules_in_words(preview.rules), preview.size);
    if (const std::string limit = time_limit_in_words(preview); !limit.empty()) text += " · " + limit;
    text += preview.rated ? " · rated. " : ". ";
    if (!preview.tournament.empty()) {
        return text + (preview.state == Preview::State::Waiting
                           ? "A tournament. Open the link to join."
                           : "A tournament. Open the link for the standings.");
    }
    if (preview.result) return text + result_in_words(preview);
    return text +
           (preview.state == Preview::State::Waiting ? "Open the link to play." : "Open the link to watch.");
}

}  // namespace

std::string link_tags(const Preview* preview, const std::string& page_url, const std::string& picture_url) {
    const std::string picture_in_words =
        preview == nullptr || !preview->tournament.empty()
            ? "A board with black and white stones"
            : fmt::format("The board, with {} of Black’s stones and {} of White’s",
                          preview->black_stones.size(), preview->white_stones.size());
    return meta_tag("og:type", "website") + meta_tag("og:site_name", "Gomoku") +
           meta_tag("og:title", preview != nullptr ? title_of(*preview) : "Gomoku") +
           meta_tag("og:description",
                    preview != nullptr ? description_of(*preview) : "Five in a row, with anyone.") +
           (page_url.empty() ? "" : meta_tag("og:url", page_url)) + meta_tag("og:image", picture_url) +
           meta_tag("og:image:width", std::to_string(BoardPicture::width)) +
           meta_tag("og:image:height", std::to_string(BoardPicture::height)) +
           meta_tag("og:image:alt", picture_in_words) + meta_tag("twitter:card", "summary_large_image");
}

}  // namespace gomoku::server
