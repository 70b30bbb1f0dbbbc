#pragma once

#include <memory>
#include <string>
#include <variant>

#include "common/engine/levels/player.hpp"
#include "server/core/people/password_job.hpp"
#include "server/core/types.hpp"

namespace gomoku::server {

/// One message or several, each with its newline. Shared, so that a broadcast is serialised once.
using Line = std::shared_ptr<const std::string>;

/// Names one search, so that the answer to one that was called off is known and dropped.
struct SearchTicket {
    std::string room;
    std::uint64_t number = 0;

    bool operator==(const SearchTicket&) const = default;
};

struct SearchJob {
    SearchTicket ticket;
    Game game;
    engine::TurnRequest request;
};

struct PairingJob;
struct Preview;
struct ReadJob;

namespace effect {

struct Send {
    ConnectionId to = 0;
    Line line;
};

/// After sending what is queued.
struct Close {
    ConnectionId connection = 0;
};

struct Search {
    std::unique_ptr<SearchJob> job;
};

struct StopSearch {
    std::uint64_t number = 0;
};

struct HashPasswords {
    ConnectionId connection = 0;
    std::unique_ptr<PasswordJob> job;
};

/// To be run on the store's Archive, and then handed back.
struct Read {
    std::shared_ptr<ReadJob> job;
};

/// To be run off the network thread, and then handed back. A tournament has one at a time.
struct Pair {
    std::shared_ptr<PairingJob> job;
};

/// Answers Hub::ask_preview().
struct ShowPreview {
    ConnectionId to = 0;
    std::shared_ptr<const Preview> preview;  ///< Null: say nothing of it.
};

struct Log {
    std::string text;
    bool is_fault = false;
};

}  // namespace effect

using Effect =
    std::variant<effect::Send, effect::Close, effect::Search, effect::StopSearch, effect::HashPasswords,
                 effect::Read, effect::Pair, effect::ShowPreview, effect::Log>;

}  // namespace gomoku::server
