#include "server/core/tournaments/tournament_feed.hpp"

#include <algorithm>
#include <array>

namespace gomoku::server {
namespace {

constexpr Millis between_feed_deliveries{20};
constexpr int rows_in_a_delivery = 600;
constexpr int rows_for_any_request = 15;
constexpr Millis between_feed_waves{500};
constexpr std::size_t most_topics_of_a_connection = 32;

proto::EventBody change_of(const Topic& topic) {
    if (topic.kind == Topic::Kind::Standings) return proto::event::TournamentChanged{topic.tournament};
    if (topic.kind == Topic::Kind::Boards) return proto::event::BoardsChanged{topic.tournament};
    return proto::event::TournamentsChanged{};
}

}  // namespace

void TournamentFeed::follow(ConnectionId connection, const Topic& topic, int rows) {
    std::vector<Topic>& topics = topics_[connection];
    std::erase(topics, topic);
    topics.push_back(topic);
    if (topics.size() > most_topics_of_a_connection) {
        unfollow(connection, topics.front());
        topics.erase(topics.begin());
    }
    Crowd& crowd = crowds_[topic];
    int& noted = (crowd.behind.contains(connection) ? crowd.behind : crowd.up_to_date)[connection];
    noted = std::max(noted, rows + rows_for_any_request);
}

bool TournamentFeed::is_following(ConnectionId connection, const Topic& topic) const {
    const auto found = crowds_.find(topic);
    return found != crowds_.end() &&
           (found->second.up_to_date.contains(connection) || found->second.behind.contains(connection));
}

bool TournamentFeed::is_followed(const std::string& code) const {
    return std::ranges::any_of(
        std::array{Topic::Kind::Standings, Topic::Kind::Boards}, [&](Topic::Kind kind) {
            const auto found = crowds_.find({kind, code});
            return found != crowds_.end() &&
                   (!found->second.up_to_date.empty() || !found->second.behind.empty());
        });
}

void TournamentFeed::unfollow(ConnectionId connection, const Topic& topic) {
    const auto found = crowds_.find(topic);
    if (found == crowds_.end()) return;
    found->second.up_to_date.erase(connection);
    found->second.behind.erase(connection);
}

void TournamentFeed::disconnect(ConnectionId connection) {
    const auto entry = topics_.extract(connection);
    if (entry.empty()) return;
    for (const Topic& topic : entry.mapped()) unfollow(connection, topic);
}

void TournamentFeed::note_change(const Topic& topic) {
    const auto found = crowds_.find(topic);
    if (found == crowds_.end() || found->second.up_to_date.empty()) return;
    Crowd& crowd = found->second;
    crowd.behind.merge(crowd.up_to_date);
    if (!std::exchange(crowd.is_due, true)) due_.emplace(crowd.next_wave_at, topic);
}

Time TournamentFeed::next_wake() const {
    return due_.empty() ? Time::max() : std::max(next_delivery_, due_.begin()->first);
}

void TournamentFeed::deliver(Time now) {
    if (now < next_wake()) return;
    next_delivery_ = now + between_feed_deliveries;
    for (int rows = rows_in_a_delivery; rows > 0 && !due_.empty() && due_.begin()->first <= now;) {
        const Topic topic = std::move(due_.extract(due_.begin()).mapped());
        rows = tell(topic, rows, now);
    }
}

int TournamentFeed::tell(const Topic& topic, int rows, Time now) {
    Crowd& crowd = crowds_.at(topic);
    if (crowd.last_told == 0) crowd.next_wave_at = now + between_feed_waves;
    const Line changed = line_of(proto::Event{{}, change_of(topic)});
    auto next = crowd.behind.upper_bound(crowd.last_told);
    for (; next != crowd.behind.end() && rows > 0; next = crowd.behind.erase(next)) {
        crowd.last_told = next->first;
        rows -= next->second;
        journal_.emit_regardless(effect::Send{crowd.last_told, changed});
    }
    const bool wave_is_over = next == crowd.behind.end();
    if (wave_is_over) crowd.last_told = 0;
    crowd.is_due = !crowd.behind.empty();
    if (crowd.is_due) due_.emplace(wave_is_over ? std::max(now, crowd.next_wave_at) : now, topic);
    return rows;
}

void TournamentFeed::forget_empty_crowds(Time now) {
    std::erase_if(crowds_, [&](const auto& entry) {
        const Crowd& crowd = entry.second;
        return crowd.up_to_date.empty() && !crowd.is_due && crowd.next_wave_at <= now;
    });
}

}  // namespace gomoku::server
