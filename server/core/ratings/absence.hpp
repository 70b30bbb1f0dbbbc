#pragma once

#include <optional>

#include "server/core/people/person.hpp"

/// What staying away does to a rating.
namespace gomoku::server {

/// Clients put a "?" after a rating whose shown deviation is greater.
inline constexpr int settled_deviation = 110;

/// With its `weeks_away` as of this date.
StoredRating aged(StoredRating stored, Date now);

/// Its deviation has grown for each of its `weeks_away`.
proto::Rating shown_rating(const StoredRating& stored);

/// When the shown deviation will pass settled_deviation. Empty if it is greater already.
std::optional<Date> settled_until(const StoredRating& stored);

}  // namespace gomoku::server
