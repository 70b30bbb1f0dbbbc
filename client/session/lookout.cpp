#include "client/session/lookout.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {
namespace {

constexpr Millis between_peeks{2000};
constexpr Millis peek_patience{30'000};

}  // namespace

std::optional<Lookout::Ending> Lookout::follow(Session& session, const std::vector<std::string>& codes,
                                               Millis now) {
    std::erase_if(rooms_, [&](const auto& room) { return std::ranges::count(codes, room.first) == 0; });
    for (const std::string& code : codes) rooms_.try_emplace(code);
    std::optional<Ending> ending;
    if (auto reply = ticket_ ? session.take_reply(*ticket_) : std::nullopt) {
        ticket_.reset();
        due_ = now + between_peeks;
        ending = note(std::move(*reply));
    }
    if (now >= due_ && session.online() && !rooms_.empty()) ask_next(session, now);
    return ending;
}

bool Lookout::is_over(const std::string& code) const {
    const auto room = rooms_.find(code);
    return room != rooms_.end() && room->second.over;
}

std::optional<Lookout::Ending> Lookout::note(proto::ReplyBody reply) {
    const auto room = rooms_.find(asked_);
    auto* seen = std::get_if<proto::reply::Joined>(&reply);
    const auto* error = std::get_if<proto::reply::Error>(&reply);
    const bool gone = error != nullptr && error->code == proto::ErrorCode::NoSuchRoom;
    if (room == rooms_.end() || (seen == nullptr && !gone)) return std::nullopt;
    const bool over = gone || !seen->room.game || seen->room.game->result.has_value();
    if (std::exchange(room->second.over, over) || !over) return std::nullopt;
    return Ending{asked_, gone ? std::nullopt : std::optional(std::move(seen->room))};
}

void Lookout::ask_next(Session& session, Millis now) {
    const auto stalest =
        std::ranges::min_element(rooms_, {}, [](const auto& room) { return room.second.asked_at; });
    stalest->second.asked_at = now;
    asked_ = stalest->first;
    ticket_ = session.ask(proto::request::PeekRoom{asked_});
    due_ = now + peek_patience;
}

}  // namespace gomoku::client
