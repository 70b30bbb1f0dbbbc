#include "client/desktop/hosting/internet_hosting.hpp"

#include <utility>

#include "client/storage/link.hpp"

namespace gomoku::client {
namespace {

bool lead_to_one_address(const std::string& a, const std::string& b) {
    return address_of(parse_link(a).value_or(Link{})) == address_of(parse_link(b).value_or(Link{}));
}

}  // namespace

void InternetHosting::choose(bool internet) {
    if (std::exchange(chosen_, internet) == internet) return;
    status_ = {};
    link_.reset();
}

bool InternetHosting::follow(const server::ReachStatus& status, const std::optional<std::string>& link) {
    // The status and the link come by two ways, and either may be behind the other, or behind the choice.
    const auto working = chosen_ && status.state == server::ReachStatus::State::Open ? link : std::nullopt;
    if (status == status_ && working == link_) return false;
    const bool had_failed = problem().has_value();
    status_ = status;
    link_ = working;
    if (problem() && !had_failed) news_ = News::Failed;
    if (link_ && !last_link_.empty() && !lead_to_one_address(*link_, last_link_)) news_ = News::LinkChanged;
    if (link_) last_link_ = *link_;
    return true;
}

std::optional<server::ReachProblem> InternetHosting::problem() const {
    if (!chosen_ || status_.state != server::ReachStatus::State::Failed) return std::nullopt;
    return status_.problem;
}

std::optional<InternetHosting::News> InternetHosting::take_news() {
    return std::exchange(news_, std::nullopt);
}

}  // namespace gomoku::client
