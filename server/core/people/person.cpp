#include "server/core/people/person.hpp"

#include <algorithm>

namespace gomoku::server {

proto::IgnoreLevel Person::ignores(const std::string& player_id) const {
    for (const proto::Ignored& entry : ignored) {
        if (entry.player.id == player_id) return entry.level;
    }
    return proto::IgnoreLevel::None;
}

bool Person::follows(const std::string& player_id) const {
    return std::ranges::find(followed, player_id) != followed.end();
}

bool Person::hears(const proto::ChatLine& line) const {
    return line.scope == proto::ChatScope::Announcement || ignores(line.from.id) == proto::IgnoreLevel::None;
}

void Person::drop_unheard(std::vector<proto::ChatLine>& lines) const {
    std::erase_if(lines, [&](const proto::ChatLine& line) { return !hears(line); });
}

}  // namespace gomoku::server
