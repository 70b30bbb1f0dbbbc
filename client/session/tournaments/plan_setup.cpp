#include "client/session/tournaments/plan_setup.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "common/records/text.hpp"
#include "proto/text.hpp"

namespace gomoku::client {

proto::TournamentPlan fit_plan(proto::TournamentPlan picked) {
    picked.name = proto::clean_text(picked.name);
    if (picked.format != proto::TournamentFormat::Swiss) picked.rounds.reset();
    if (picked.format != proto::TournamentFormat::RoundRobin) picked.twice = false;
    if (picked.format != proto::TournamentFormat::Arena) picked.duration.reset();
    picked.settings.colour = proto::ColourChoice::Random;
    if (picked.settings.clock) picked.settings.clock->opponent_base.reset();
    return picked;
}

std::optional<Millis> local_date(Millis today, int days_ahead, std::string_view time_of_day) {
    time_of_day = records::trimmed(time_of_day);
    const std::size_t mark = time_of_day.find_first_of(":.h");
    if (mark == std::string_view::npos || time_of_day.size() != mark + 3) return std::nullopt;
    const int hour = records::parse_number(time_of_day.substr(0, mark)).value_or(-1);
    const int minute = records::parse_number(time_of_day.substr(mark + 1)).value_or(-1);
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59) return std::nullopt;
    std::tm local = fmt::localtime(std::time_t{today.count() / 1000});
    local.tm_mday += days_ahead;
    local.tm_hour = hour;
    local.tm_min = minute;
    local.tm_sec = 0;
    local.tm_isdst = -1;  // Summer time may begin or end before that day.
    return std::chrono::seconds(std::mktime(&local));
}

}  // namespace gomoku::client
