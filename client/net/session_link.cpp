#include "client/net/session_link.hpp"

#include <utility>

namespace gomoku::client::net {

SessionLink::SessionLink(Session& session, Target target, std::function<void(const Up&)> on_up)
    : session_(session),
      target_(std::move(target)),
      on_up_(std::move(on_up)),
      connection_(std::make_unique<Connection>(target_)) {}

// NOLINTNEXTLINE(bugprone-exception-escape): sending the last lines can fail only for want of memory.
SessionLink::~SessionLink() {
    if (connection_) flush();
}

bool SessionLink::receive(Millis now) {
    std::vector<Report> reports = connection_ ? connection_->take_reports() : std::vector<Report>{};
    for (Report& report : reports) {
        take(report, now);
        if (!session_.login().halted()) continue;
        close();
        break;
    }
    session_.tick(now);
    if (session_.login().greeted() && !session_.wants_new_link()) trouble_.reset();
    return !reports.empty();
}

void SessionLink::take(Report& report, Millis now) {
    if (const auto* line = std::get_if<Line>(&report)) {
        session_.receive(line->text, now);
    } else if (const auto* trip = std::get_if<RoundTrip>(&report)) {
        round_trip_ = trip->time;
    } else if (const auto* up = std::get_if<Up>(&report)) {
        if (!up->certificate.empty()) target_.known_certificate = up->certificate;
        if (on_up_) on_up_(*up);
        dropping_ = false;
        session_.link_up(now);
    } else {
        trouble_ = std::get<Down>(std::move(report));
        round_trip_.reset();
        session_.link_down();
    }
}

void SessionLink::send() {
    if (session_.login().halted()) return;
    if (!connection_) connection_ = std::make_unique<Connection>(target_);
    flush();
    if (session_.wants_new_link() && !std::exchange(dropping_, true)) connection_->drop();
}

void SessionLink::reconnect(const std::string& fingerprint) {
    if (!fingerprint.empty()) target_.required_fingerprint = fingerprint;
    close();
    session_.login().try_again();
    send();
}

bool SessionLink::found_nobody() const {
    if (!trouble_ || trouble_->retrying || session_.account().welcome()) return false;
    using enum Failure;
    const Failure why = trouble_->why;
    return why == Refused || why == Unreachable || why == NoTls || why == Silent || why == Redirected;
}

void SessionLink::close() {
    connection_.reset();
    trouble_.reset();
    round_trip_.reset();
    session_.link_down();
}

void SessionLink::flush() {
    for (std::string& line : session_.take_outgoing()) connection_->send(std::move(line));
}

}  // namespace gomoku::client::net
