#include "server/core/previews.hpp"

#include <algorithm>
#include <utility>

#include "server/core/people/directory.hpp"
#include "server/core/rooms/room_view.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t most_pending_previews = 2048;
constexpr int most_pending_previews_of_an_address = 64;
constexpr std::size_t longest_preview_subject = 32;

/// A room that was read only to be looked at. All who asked while it was being read share it.
struct ReadRoom {
    std::shared_ptr<const LiveRoom> live;  ///< Null if there is none.
    mutable std::size_t unpaid_events = 0;
};

ReadRoom read_room(const RoomQuery& query, Archive& archive, Subjects& about) {
    auto replayed = query(archive, about);
    if (!replayed) return {};
    return {std::make_shared<const LiveRoom>(LiveRoom{std::move(replayed->room)}), replayed->events};
}

void lay_stones(const Setup& setup, const std::vector<Move>& moves, Preview& preview) {
    preview.black_stones = setup.black;
    preview.white_stones = setup.white;
    bool is_black = setup.to_move == Colour::Black;
    for (const Move& move : moves) {
        if (move) (is_black ? preview.black_stones : preview.white_stones).push_back(*move);
        preview.last_move = move;
        is_black = !is_black;
    }
}

Preview preview_of(const proto::Settings& settings, const proto::Seats& seats, const std::vector<Move>& moves,
                   const std::optional<proto::Result>& result) {
    Preview preview{.state = result ? Preview::State::Finished : Preview::State::Playing,
                    .rules = settings.rules,
                    .size = variant_of(settings).value_or(Variant{}).size,
                    .clock = settings.clock,
                    .days_per_move = settings.days_per_move,
                    .rated = settings.rated};
    lay_stones(settings.setup.value_or(Setup{}), moves, preview);

    int black_seat = 0;
    for (const int seat : {0, 1}) {
        if (!seats[seat] || !seats[seat]->colour) continue;
        black_seat = seats[seat]->colour == Colour::Black ? seat : other_seat(seat);
    }
    if (black_seat == 1 && preview.clock && preview.clock->opponent_base)
        std::swap(preview.clock->base, *preview.clock->opponent_base);
    const auto place_of = [&](int seat) { return seat == black_seat ? 0 : 1; };
    for (const int seat : {0, 1}) {
        if (const auto& sitter = seats[seat])
            preview.names[place_of(seat)] = sitter->player ? sitter->player->name : "Computer";
    }
    if (!result) return preview;
    preview.result = {.outcome = result->outcome,
                      .seat = result->seat ? std::optional(place_of(*result->seat)) : std::nullopt,
                      .winner = result->winner,
                      .reason = result->reason,
                      .line = result->line};
    return preview;
}

Preview preview_of(const LiveRoom& live) {
    const proto::RoomEntry entry = lobby_entry_of(live);
    if (const auto& match = live.room.match())
        return preview_of(entry.settings, entry.seats, match->game.moves(), match->result);
    Preview preview = preview_of(entry.settings, entry.seats, entry.settings.moves, std::nullopt);
    preview.state = Preview::State::Waiting;
    return preview;
}

}  // namespace

bool Previews::may_ask(const Address& address, Time now) const {
    if (club_.people.server_password_hash() || pending_.size() >= most_pending_previews) return false;
    return club_.limits.trusted || (address.previews < most_pending_previews_of_an_address &&
                                    !address.work.wait_for_half(club_.limits.work, now));
}

void Previews::ask(ConnectionId asker, PreviewSubject subject, Address& address, Time now) {
    if (subject.name.size() > longest_preview_subject || !may_ask(address, now))
        return club_.journal.emit_at_once(effect::ShowPreview{asker, nullptr});
    club_.sessions.charge_work(address, 0, 0, now);
    ++address.previews;
    pending_[++last_number_] = {asker, std::move(subject), &address};
    attempt(last_number_, now);
}

void Previews::attempt(std::uint64_t number, Time now) {
    Ask& ask = pending_.at(number);
    Shown preview;
    try {
        const bool has_rows = club_.reads.attempt(ask.rows, [&] {
            using enum PreviewSubject::Kind;
            const std::string& name = ask.subject.name;
            switch (ask.subject.kind) {
                case Room: preview = look_at_room(as_room_code(name), *ask.address, now); break;
                case Game: preview = look_at_game(name); break;
                case Tournament: preview = look_at_tournament(as_room_code(name), *ask.address, now); break;
            }
        });
        if (!has_rows) return Reads::wait(ask.rows, [this, number](Time later) { attempt(number, later); });
    } catch (const StoreFailure& failure) {
        club_.journal.emit_regardless(effect::Log{failure.what(), true});
    }
    if (!preview) return finish(number, nullptr);
    club_.journal.on_commit([this, number, preview] { finish(number, preview); });
    club_.journal.on_failure([this, number] { finish(number, nullptr); });
}

Previews::Shown Previews::look_at_room(const std::string& code, Address& address, Time now) {
    // This runs after the read too, so that guesses made all at once learn no more than guesses in turn.
    if (address.wrong_previews.wait(club_.limits.wrong_codes, now)) return nullptr;

    const LiveRoom* live = club_.rooms.look_at(code);
    if (live == nullptr) {
        const ReadRoom& read = club_.reads.get(
            "preview of room " + code,
            [query = RoomQuery{code, club_.limits.chat_history}](Archive& archive, Subjects& about) {
                return read_room(query, archive, about);
            });
        club_.sessions.charge_work(address, 0, std::exchange(read.unpaid_events, 0), now);
        live = read.live.get();
    }
    if (live == nullptr || !live->room.is_open()) {
        count_wrong_code(code, address, now);
        return nullptr;
    }
    if (live->room.is_playing() && !room_requests_.takes_spectators(*live)) return nullptr;
    // The room still holds the name of an account that was deleted a moment ago.
    const auto has_seat = [&](const std::string& id) { return live->room.seat_of(id).has_value(); };
    if (std::ranges::any_of(club_.people.being_erased(), has_seat)) return nullptr;
    return std::make_shared<const Preview>(preview_of(*live));
}

Previews::Shown Previews::look_at_game(const std::string& id) {
    return club_.reads.get("preview of game " + id, [id](Archive& archive, Subjects& /*about*/) -> Shown {
        auto stored = archive.game_with_id(id);
        if (!stored || !stored->settings.listed) return nullptr;
        const proto::PastGame game = shown_game(std::move(*stored));
        return std::make_shared<const Preview>(
            preview_of(game.settings, game.seats, game.moves, game.result));
    });
}

Previews::Shown Previews::look_at_tournament(const std::string& code, Address& address, Time now) {
    if (address.wrong_previews.wait(club_.limits.wrong_codes, now)) return nullptr;
    const auto& head = club_.reads.get(
        "preview of tournament " + code,
        [code](Archive& archive, Subjects& /*about*/) { return archive.tournaments().head_of(code); });
    if (!head) {
        count_wrong_code(code, address, now);
        return nullptr;
    }
    Preview preview = preview_of(head->plan.settings, {}, {}, std::nullopt);
    preview.tournament = head->plan.name;
    if (head->state == proto::TournamentState::Open) preview.state = Preview::State::Waiting;
    if (head->state == proto::TournamentState::Finished) preview.state = Preview::State::Finished;
    return std::make_shared<const Preview>(std::move(preview));
}

void Previews::count_wrong_code(const std::string& code, Address& address, Time now) const {
    if (std::exchange(address.wrong_code_previewed, code) != code && !club_.limits.trusted)
        address.wrong_previews.take(club_.limits.wrong_codes, now);
}

void Previews::finish(std::uint64_t number, Shown preview) {
    const Ask ask = std::move(pending_.extract(number).mapped());
    --ask.address->previews;
    // The server may have become private meanwhile.
    if (club_.people.server_password_hash()) preview.reset();
    club_.journal.emit_at_once(effect::ShowPreview{ask.asker, std::move(preview)});
}

}  // namespace gomoku::server
