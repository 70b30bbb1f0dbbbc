#include "tests/sim/tally.hpp"

#include <fmt/core.h>

#include <numeric>

namespace gomoku::sim {
namespace {

template <class... Request>
constexpr auto names_of(std::type_identity<std::variant<Request...>> /*kinds*/) {
    return std::array{Request::wire.name...};
}

constexpr auto request_names = names_of(std::type_identity<proto::RequestBody>{});
constexpr auto reason_names = wire_names(proto::Reason{});

std::int64_t sum_of(const auto& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

}  // namespace

std::int64_t Tally::all_faults() const {
    return sum_of(faults);
}

std::vector<std::string> Tally::gaps() const {
    std::vector<std::string> gaps;
    const auto expect = [&](std::int64_t count, std::string_view what, std::string_view kind = "") {
        if (count == 0) gaps.push_back(fmt::format("{}{}", what, kind));
    };
    for (std::size_t i = 0; i < faults.size(); ++i) expect(faults[i], fault_names[i]);
    for (std::size_t i = 0; i < request_kinds; ++i) expect(successes[i], "a successful ", request_names[i]);
    for (std::size_t i = 1; i < endings.size(); ++i) expect(endings[i], "a game ended by ", reason_names[i]);
    expect(power_cuts, "power cuts");
    expect(resent_moves, "resent moves");
    expect(views_compared, "views compared");
    expect(rated_games, "rated games");
    return gaps;
}

std::string Tally::report() const {
    std::string text;
    const auto line = [&](std::int64_t count, std::string_view what, std::string_view indent = "") {
        text += fmt::format("{:>12} {}{}\n", count, indent, what);
    };
    line(worlds, "worlds");
    line(steps, "steps");
    line(commits, "commits");
    line(all_faults(), "faults");
    for (std::size_t i = 0; i < faults.size(); ++i) line(faults[i], fault_names[i], "  ");
    line(power_cuts, "of the crashes lost power");
    line(sum_of(requests), fmt::format("requests, of which {} succeeded", sum_of(successes)));
    for (std::size_t i = 0; i < request_kinds; ++i)
        line(requests[i], fmt::format("{} ({})", request_names[i], successes[i]), "  ");
    line(resent_moves, "moves resent by the client's session");
    line(views_compared, "of its views compared with the server's");
    line(games_started, fmt::format("games started, with {} actions", actions));
    line(sum_of(endings), fmt::format("games ended, of which {} were rated", rated_games));
    for (std::size_t i = 1; i < endings.size(); ++i) line(endings[i], reason_names[i], "  ");
    return text;
}

}  // namespace gomoku::sim
