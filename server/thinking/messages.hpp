#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/core/effects.hpp"

/// What a referee and its thinkers say to each other. The subjects carry the version, so a release that
/// changes a message hears only its own thinkers. No message names a player or a room.
namespace gomoku::server::thinking {

/// A job goes to one thinker of the group, which answers at the message's reply subject.
inline constexpr const char* jobs_subject = "gomoku.v1.jobs";
inline constexpr const char* queue_group = "thinkers";
/// It goes to every thinker, and holds the reply subject of a job that is no longer wanted.
inline constexpr const char* stop_subject = "gomoku.v1.stop";
inline constexpr const char* presence_subject = "gomoku.v1.presence";

/// So often a thinker sends its presence, and `still_thinking` for each job that it holds.
inline constexpr Millis pulse{250};
inline constexpr std::string_view still_thinking = "thinking";
inline constexpr std::string_view declined = "declined";

struct Message {
    std::string subject;
    std::string body;
    std::string reply_to;
};

struct Presence {
    std::string id;
    int threads = 0;
};

// Each parser gives nothing for what its writer could not have written.
std::string format_job(const Game& game, const engine::TurnRequest& request);
/// Its ticket is empty, and its game is unfinished.
std::optional<SearchJob> parse_job(std::string_view body);

std::string format_action(const Action& action);
std::optional<Action> parse_action(std::string_view body);

std::string format_presence(const Presence& presence);
std::optional<Presence> parse_presence(std::string_view body);

}  // namespace gomoku::server::thinking
