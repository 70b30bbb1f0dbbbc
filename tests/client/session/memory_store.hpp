#pragma once

#include <map>

#include "client/session/games/game_store.hpp"

namespace gomoku::client {

class MemoryStore : public GameStore {
public:
    std::string key_of(const std::string& code, const std::string& game, int seat) const override {
        return code + "/" + game + "/" + std::to_string(seat);
    }
    std::string name_of(const std::optional<proto::Seat>& seat) const override { return seat->player->name; }
    std::optional<SavedGame> read(const std::string& key) override {
        return saved.contains(key) ? std::optional(saved.at(key)) : std::nullopt;
    }
    void save(const std::string& key, const SavedGame& game) override { saved[key] = game; }

    void recognise_server(const std::string& /*fingerprint*/) override {}
    std::vector<OpenGame> open_games() const override { return open; }
    bool is_on_another_server(const std::string& code) const override { return code == "ELSEWHERE"; }
    void remember(const OpenGame& game) override {
        forget(game.code);
        open.insert(open.begin(), game);
    }
    void forget(const std::string& code) override {
        std::erase_if(open, [&](const OpenGame& game) { return game.code == code; });
    }
    Millis fetched_until(const std::string& /*player_id*/) const override { return latest_fetched; }
    void add_fetched(const std::string& /*player_id*/, std::vector<FetchedGame> games) override {
        latest_fetched = games.front().ended_at;
        for (const FetchedGame& each : games) saved[each.key] = each.game;
    }

    Millis latest_fetched{0};
    std::map<std::string, SavedGame> saved;

    std::vector<OpenGame> open;
};

}  // namespace gomoku::client
