#include "server/core/lobby/proposals.hpp"

#include <utility>

namespace gomoku::server {

std::optional<Proposal> Proposals::replace(const std::string& player_id, std::optional<Proposal> proposal) {
    std::optional<Proposal> old = remove(player_id);
    if (proposal) add(std::move(*proposal));
    journal_.on_failure([this, player_id, old] {
        remove(player_id);
        if (old) add(*old);
    });
    return old;
}

std::optional<Proposal> Proposals::remove(const std::string& player_id) {
    auto node = by_maker_.extract(player_id);
    if (!node) return std::nullopt;
    Proposal& old = node.mapped();
    by_id_.erase(old.id);
    if (seeks_by_number_.erase(old.number) > 0) seek_followers_.note_change();
    if (const auto pool = pools_.find(old.pool); pool != pools_.end()) {
        pool->second.erase(old.maker_id);
        if (pool->second.empty()) pools_.erase(pool);
    }
    return std::move(old);
}

void Proposals::add(Proposal proposal) {
    Proposal& added = by_maker_[proposal.maker_id];
    added = std::move(proposal);
    by_id_[added.id] = &added;
    if (!added.pool.empty()) pools_[added.pool].insert(added.maker_id);
    if (!added.is_seek()) return;
    seeks_by_number_[added.number] = &added;
    seek_followers_.note_change();
}

Proposal* Proposals::made_by(const std::string& player_id) {
    const auto found = by_maker_.find(player_id);
    return found == by_maker_.end() ? nullptr : &found->second;
}

const Proposal* Proposals::with_id(const std::string& id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
}

}  // namespace gomoku::server
