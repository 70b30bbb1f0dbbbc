#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace gomoku::client {

/// A list that others change. While it is held still every row keeps its place, so that none moves under
/// the pointer: what has gone leaves its row behind, and what is new goes to the end.
template <class Item>
class SteadyList {
public:
    struct Row {
        std::string key;
        Item item;
        bool gone = false;
    };

    template <class KeyOf>
    void update(const std::vector<Item>& items, KeyOf key_of, bool hold_still) {
        if (!hold_still || rows_.size() > items.size() + most_left_behind) rows_.clear();
        std::unordered_map<std::string, std::size_t> places;
        for (Row& row : rows_) {
            places.emplace(row.key, places.size());
            row.gone = true;
        }
        for (const Item& item : items) {
            const auto [place, is_new] = places.try_emplace(key_of(item), rows_.size());
            if (is_new) rows_.emplace_back();
            rows_[place->second] = {place->first, item};
        }
    }
    const std::vector<Row>& rows() const { return rows_; }

private:
    static constexpr std::size_t most_left_behind = 200;

    std::vector<Row> rows_;
};

}  // namespace gomoku::client
