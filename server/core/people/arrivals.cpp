#include "server/core/people/arrivals.hpp"

namespace gomoku::server {

void Arrivals::came(const Person& person) {
    for (const std::string& followed_id : person.followed) set_following(person.id(), followed_id, true);
    const auto left = just_left_.extract(person.id());
    if (clock_.now() - (left ? left.mapped() : started_at_) < limits_.offline_after) return;
    const auto first = follows_.lower_bound({person.id(), {}});
    if (first != follows_.end() && first->first == person.id()) untold_.try_emplace(person.id());
}

void Arrivals::left(const Person& person) {
    for (const std::string& followed_id : person.followed) set_following(person.id(), followed_id, false);
    just_left_[person.id()] = clock_.now();
    untold_.erase(person.id());
}

void Arrivals::set_following(const std::string& follower_id, const std::string& followed_id, bool on) {
    if (on) {
        follows_.emplace(followed_id, follower_id);
    } else {
        follows_.erase({followed_id, follower_id});
    }
}

void Arrivals::sweep(const std::map<std::string, Person>& online, Time now) {
    std::erase_if(just_left_, [&](const auto& entry) { return now - entry.second >= limits_.offline_after; });

    int allowance = 1000;
    for (; !untold_.empty(); untold_.erase(untold_.begin())) {
        auto& [player_id, last_told] = *untold_.begin();
        const Person& person = online.at(player_id);
        const Line line = line_of(proto::Event{{}, proto::event::CameOnline{person.stored.info}});
        for (auto follow = follows_.upper_bound({player_id, last_told});
             follow != follows_.end() && follow->first == player_id; ++follow) {
            if (allowance-- == 0) return;
            last_told = follow->second;
            if (person.ignores(last_told) == proto::IgnoreLevel::Block) continue;
            for (const ConnectionId connection : online.at(last_told).connections)
                journal_.emit(effect::Send{connection, line});
        }
    }
}

}  // namespace gomoku::server
