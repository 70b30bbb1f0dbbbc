#pragma once

#include "client/session/games/game_store.hpp"
#include "client/storage/profile.hpp"

namespace gomoku::client {

/// Keeps one server's games in the window's profile: the records in My games, and the open ones in its
/// keyring.
class ProfileGames : public GameStore {
public:
    ProfileGames(Profile& profile, Venue venue, Link server)
        : profile_(profile), venue_(venue), server_(std::move(server)) {}

    /// How the window hosts now. It is kept with the game in that room, and with those played from now on.
    void note_reach(const std::string& code, bool internet, const std::string& outside_link);

    std::string key_of(const std::string& code, const std::string& game, int seat) const override;
    std::string name_of(const std::optional<proto::Seat>& seat) const override;
    std::optional<SavedGame> read(const std::string& key) override;
    void save(const std::string& key, const SavedGame& game) override;

    void recognise_server(const std::string& fingerprint) override;
    std::vector<OpenGame> open_games() const override;
    bool is_on_another_server(const std::string& code) const override;
    void remember(const OpenGame& game) override;
    void forget(const std::string& code) override;

    Millis fetched_until(const std::string& player_id) const override;
    void add_fetched(const std::string& player_id, std::vector<FetchedGame> games) override;

private:
    bool is_on_this_server(const UnfinishedGame& game) const;

    Profile& profile_;
    Venue venue_;
    Link server_;
    std::optional<std::string> fingerprint_;  ///< As a remote server has stated it.
    bool internet_ = false;
    std::string outside_link_;
};

}  // namespace gomoku::client
