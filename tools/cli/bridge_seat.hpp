#pragma once

#include <memory>

#include "client/session/rooms/rooms.hpp"
#include "common/gomocup/piped_engine.hpp"
#include "tools/cli/bridge.hpp"

namespace gomoku::cli {

/// One line on standard output.
void report(const std::string& news);

/// Why the bridge can't play under these settings.
std::optional<std::string> why_not_bridged(const Bridging& job, const proto::Settings& settings);

/// One room. Each game gets a process of its own, so whatever the engine does costs only that game.
class BridgeSeat {
public:
    BridgeSeat(const Bridging& job, client::Rooms& rooms, const std::string& code);

    void step(Millis now);
    /// Not between games.
    bool is_busy() const;
    bool is_playing(const std::string& player_id) const;
    /// It visits a slow game for one move.
    bool is_slow() const;
    /// It is about to learn what kind of game this is. One that the server puts off may take minutes.
    bool is_arriving() const { return !has_left() && !room_->view() && !room_->delay(); }
    bool has_left() const { return room_ == nullptr; }
    void leave(bool keeps_seat = false);

private:
    struct Question {
        proto::Rev rev = 0;
        Millis deadline{0};
    };

    void between_games(const client::RoomView& room);
    void play(const client::RoomView& room);
    void ask_engine(const client::RoomView& room);
    void hear_engine(const client::RoomView& room);
    void forfeit(const std::string& why);

    const Bridging& job_;
    client::Rooms& rooms_;
    client::Room* room_;
    Millis now_{0};
    std::unique_ptr<gomocup::PipedEngine> engine_;
    std::optional<Question> question_;
    bool forfeited_ = false;
    std::optional<Millis> ended_at_;
};

}  // namespace gomoku::cli
