#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "tests/sim/dice.hpp"
#include "tests/sim/observer.hpp"

namespace gomoku::sim {

/// What all the clients of a world share. They look at the evidence to choose requests that make sense, and
/// their links are slow enough for many to be out of date on arrival.
struct Surroundings {
    /// Never the same twice.
    std::string unique(std::string_view prefix) { return fmt::format("{} {}", prefix, ++last_number); }

    Dice& dice;
    const TrueTime& time;
    const Wire& wire;
    const History& history;
    Tally& tally;
    bool has_a_club = false;
    bool is_a_club_night = false;  ///< Then people care for little but tournaments.
    int last_number = 0;
};

/// A program at the far end of a link. The world connects it, and carries its lines.
class Client {
public:
    virtual ~Client() = default;

    virtual std::string address() const = 0;
    virtual void on_link_up() {}
    virtual void on_link_down() {}
    virtual void receive(const Message& message) = 0;
    /// Keeps its timers and its greeting going. False if it has given its link up.
    virtual bool tick() { return true; }
    /// Does something that its user might.
    virtual void act() = 0;

    std::shared_ptr<Link> link;
    server::Instant away_until;
};

inline constexpr std::array offer_kinds{proto::OfferKind::Takeback, proto::OfferKind::Draw,
                                        proto::OfferKind::Rematch};

/// A move, an option to choose, or points to propose.
using TurnChoice = std::variant<Move, std::string, std::vector<Point>>;

/// One of the things that the turn offers. The rules may still refuse it.
TurnChoice choose_at_random(const proto::Turn& turn, const Board& board, Dice& dice);

}  // namespace gomoku::sim
