#pragma once

#include <optional>
#include <string>

#include "server/reach/reach_status.hpp"

namespace gomoku::client {

/// Whether the player has chosen to host for the internet, and what has come of it.
class InternetHosting {
public:
    /// What the host must hear of even with no invitation on show.
    enum class News : std::uint8_t { Failed, LinkChanged };

    /// `earlier_link` is the one that a friend was sent, if a game is continued.
    explicit InternetHosting(std::string earlier_link = {}) : last_link_(std::move(earlier_link)) {}

    void choose(bool internet);
    /// Takes the router's answer and the link that the server hands out. True if anything has changed.
    bool follow(const server::ReachStatus& status, const std::optional<std::string>& link);

    bool is_chosen() const { return chosen_; }
    /// It is chosen, and there is neither a link nor a failure yet.
    bool is_asking() const { return chosen_ && !link_ && !problem(); }
    std::optional<server::ReachProblem> problem() const;
    /// The global address to offer after a failure, or empty.
    std::string ipv6() const { return problem() ? status_.ipv6 : ""; }
    /// The outside link, while it works.
    const std::optional<std::string>& link() const { return link_; }
    /// The latest that worked, or empty.
    const std::string& last_link() const { return last_link_; }
    std::optional<News> take_news();

private:
    bool chosen_ = false;
    server::ReachStatus status_;
    std::optional<std::string> link_;
    std::string last_link_;
    std::optional<News> news_;
};

}  // namespace gomoku::client
