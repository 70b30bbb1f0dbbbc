#pragma once

#include <optional>
#include <string>

#include "server/core/store.hpp"
#include "server/store/sql/value.hpp"

// Macros, because a statement is cached by the address of its literal.
#define PLAYER_INFO_COLUMNS "players.id, name, password_hash IS NOT NULL, engine"
#define PLAYER_COLUMNS                                                                                    \
    PLAYER_INFO_COLUMNS                                                                                   \
    ", password_hash, host_key_hash, admitted_by, muted, banned_until_ms, "                               \
    "banned_address, ban_length_ms, ban_reason, muted_until_ms, mute_length_ms, mute_reason, moderator, " \
    "recovery_sha256, password_kind"

namespace gomoku::server {

/// Takes a row's columns from left to right. A null reads as zero or as empty text.
class Row {
public:
    virtual ~Row() = default;

    std::string text() { return text_at(column_++); }
    std::int64_t number() { return number_at(column_++); }
    int small_number() { return static_cast<int>(number()); }
    double real() { return real_at(column_++); }
    bool flag() { return number() != 0; }
    Date date() { return Date(Millis(number())); }
    Time running_time() { return Time(Millis(number())); }
    /// Empty if the row has been found damaged.
    std::optional<RowChecksum> checksum() { return checksum_at(column_++); }

    /// Steps over the next column if it is null.
    bool skip_null() {
        if (!is_null_at(column_)) return false;
        ++column_;
        return true;
    }
    std::optional<std::string> text_or_null() { return skip_null() ? std::nullopt : std::optional(text()); }
    std::optional<int> number_or_null() { return skip_null() ? std::nullopt : std::optional(small_number()); }
    std::optional<Millis> length_or_null() {
        return skip_null() ? std::nullopt : std::optional(Millis(number()));
    }
    std::optional<Time> running_time_or_null() {
        return skip_null() ? std::nullopt : std::optional(running_time());
    }

    // Braces evaluate in order.
    RoomKey room_key() { return {number(), text()}; }
    proto::PlayerInfo player_info() { return {text(), text(), flag(), flag()}; }
    proto::Ignored ignored() {
        return {player_info(), flag() ? proto::IgnoreLevel::Block : proto::IgnoreLevel::Mute};
    }
    proto::HeadToHead score() { return {small_number(), small_number(), small_number()}; }
    StoredPlayer player() {
        return {player_info(),  text_or_null(),   text_or_null(),
                text_or_null(), flag(),           date(),
                text_or_null(), Millis(number()), text(),
                date(),         Millis(number()), text(),
                flag(),         text_or_null(),   static_cast<PasswordKind>(small_number())};
    }

private:
    virtual bool is_null_at(int column) const = 0;
    virtual std::string text_at(int column) const = 0;
    virtual std::int64_t number_at(int column) const = 0;
    virtual double real_at(int column) const = 0;
    virtual std::optional<RowChecksum> checksum_at(int column) const = 0;

    int column_ = 0;
};

}  // namespace gomoku::server
