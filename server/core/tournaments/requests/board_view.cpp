#include "server/core/tournaments/requests/board_view.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "server/core/rooms/listing/room_glances.hpp"
#include "server/core/rooms/room_view.hpp"

namespace gomoku::server {
namespace {

constexpr int most_boards_in_a_page = 200;
constexpr int most_boards_with_moves = 64;

/// Gathers the ids of one page, out of all that it is given in order.
struct BoardPage {
    void add(int id) {
        if (skipped < offset) {
            ++skipped;
        } else if (!is_full()) {
            ids.push_back(id);
        }
    }
    bool is_full() const { return std::ssize(ids) == size; }

    int offset = 0;
    int size = 0;
    int skipped = 0;
    std::vector<int> ids;
};

void list_arena(const Tournament& tournament, BoardPage& page, proto::reply::BoardList& list) {
    list.total = static_cast<int>(tournament.pairings().size());
    for (const int id : tournament.undecided()) page.add(id);
    for (int id = list.total - 1; id >= 0 && !page.is_full(); --id) {
        if (tournament.pairings()[id].result) page.add(id);
    }
}

void list_round(const Tournament& tournament, int round, BoardPage& page, proto::reply::BoardList& list) {
    const std::vector<Pairing>& pairings = tournament.pairings();
    for (const Pairing& pairing : std::ranges::equal_range(pairings, round, {}, &Pairing::round)) {
        if (pairing.is_bye()) {
            list.byes.push_back(tournament.entrants()[pairing.first].player);
        } else {
            ++list.total;
            page.add(static_cast<int>(&pairing - pairings.data()));
        }
    }
}

void add_stored_moves(Reads& reads, std::vector<proto::TournamentBoard>& boards) {
    const auto key = [](const std::string& id) { return "board of game " + id; };
    const auto query = [](const std::string& id) {
        return [id](Archive& archive, Subjects& /*about*/) { return archive.game_with_id(id); };
    };
    for (const proto::TournamentBoard& board : boards) {
        if (board.game) reads.prefetch(key(*board.game), query(*board.game));
    }
    // The store answers in order, so this waits once.
    for (proto::TournamentBoard& board : boards | std::views::reverse) {
        if (!board.game) continue;
        const std::optional<StoredGame>& game = reads.get(key(*board.game), query(*board.game));
        if (!game) continue;
        board.moves = game->moves;
        board.black = game->black_seat;
    }
}

void add_running_moves(Club& club, std::vector<proto::TournamentBoard>& boards, Address& asker, Time now) {
    std::vector<std::string> codes;
    for (const proto::TournamentBoard& board : boards) {
        if (board.room) codes.push_back(*board.room);
    }
    const std::vector<const LiveRoom*> rooms = glance_at(club, codes, asker, now);
    auto next_room = rooms.begin();
    for (proto::TournamentBoard& board : boards) {
        const LiveRoom* live = board.room ? *next_room++ : nullptr;
        if (live == nullptr || !live->room.match()) continue;
        const Match& match = *live->room.match();
        board.moves = match.game.moves();
        if (const auto colour = match.colour_of(0)) board.black = colour == Colour::Black ? 0 : 1;
        if (const auto turn = turn_of(*live, club.limits, now)) {
            board.to_act = turn->seat;
            board.clock = turn->clock;
            if (live->room.is_slow()) board.due_in = turn->due_in;
        }
    }
}

}  // namespace

proto::reply::BoardList shown_boards(Club& club, const Tournament& tournament,
                                     const proto::request::ListBoards& request, Address& asker, Time now) {
    const int most = request.moves ? most_boards_with_moves : most_boards_in_a_page;
    BoardPage page{request.offset, std::min(request.limit.value_or(most), most)};
    proto::reply::BoardList list;
    if (tournament.is_arena()) {
        list_arena(tournament, page, list);
    } else {
        list_round(tournament, request.round.value_or(tournament.head().round), page, list);
    }
    const std::vector<Entrant>& entrants = tournament.entrants();
    for (const int id : page.ids) {
        const Pairing& pairing = tournament.pairings()[id];
        list.boards.push_back({.id = id,
                               .round = pairing.round,
                               .players = {entrants[pairing.first].player, entrants[*pairing.second].player},
                               .result = pairing.result,
                               .corrected = pairing.corrected,
                               .room = pairing.running_room(),
                               .game = pairing.game_to_replay()});
    }
    if (!request.moves) return list;
    add_stored_moves(club.reads, list.boards);
    add_running_moves(club, list.boards, asker, now);
    return list;
}

}  // namespace gomoku::server
