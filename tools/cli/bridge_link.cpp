#include "tools/cli/bridge_link.hpp"

#include <fmt/core.h>

#include <iostream>
#include <stdexcept>
#include <utility>

namespace gomoku::cli {
namespace {

std::string_view cause_of(client::net::Failure failure) {
    using enum client::net::Failure;
    switch (failure) {
        case UnknownHost: return "no machine has that name";
        case Refused: return "nothing listens there";
        case NoTls: return "it does not speak TLS";
        case BadCertificate: return "its certificate is not valid";
        case ChangedCertificate: return "its certificate is not the expected one";
        case Nonsense: return "it is not a Gomoku server";
        default: return "it does not answer";
    }
}

}  // namespace

void report(const std::string& news) {
    std::cout << news << '\n' << std::flush;
}

BridgeLink::BridgeLink(const client::net::Target& target, client::Identity identity)
    // An engine neither chats nor creates rooms, so it needs no keys.
    : session(std::move(identity), [] { return std::string(); }), target_(target), connection_(target) {}

void BridgeLink::exchange(Millis now) {
    for (const client::net::Report& news : connection_.take_reports()) {
        if (const auto* line = std::get_if<client::net::Line>(&news)) {
            session.receive(line->text, now);
        } else if (const auto* up = std::get_if<client::net::Up>(&news)) {
            target_.known_certificate = up->certificate;
            dropping_ = false;
            session.link_up(now);
        } else if (const auto* down = std::get_if<client::net::Down>(&news)) {
            session.link_down();
            if (down->retrying) continue;
            throw std::runtime_error(
                fmt::format("cannot use {}:{}: {}", target_.host, target_.port, cause_of(down->why)));
        }
        if (const auto why = session.dismissal()) {
            throw std::runtime_error(fmt::format("the server has dismissed the engine: {}", wire_name(*why)));
        }
    }
    session.tick(now);
    for (std::string& line : session.take_outgoing()) connection_.send(std::move(line));
    if (session.wants_new_link() && !std::exchange(dropping_, true)) connection_.drop();
}

}  // namespace gomoku::cli
