#include "server/core/lobby/seek_list.hpp"

#include <string_view>
#include <utility>

#include "server/core/lobby/invitation_rules.hpp"
#include "server/core/lobby/paging.hpp"

namespace gomoku::server {
namespace {

// A cursor is one of these, and the number of the last seek that was shown.
constexpr char among_live_seeks = 'l';
constexpr char among_slow_seeks = 's';

}  // namespace

Session* session_of(Club& club, const Proposal& proposal) {
    Session* session = club.sessions.find(proposal.connection);
    return session == nullptr || !session->is_listening() ? nullptr : session;
}

Response list_seeks(Club& club, const Proposals& proposals, const Session& asker,
                    const proto::request::ListSeeks& request) {
    if (request.limit.value_or(1) < 1) return bad_limit();
    std::string cursor = request.after.value_or(among_live_seeks + std::string("0"));
    const bool starts_live = cursor.starts_with(among_live_seeks);
    if (!starts_live && !cursor.starts_with(among_slow_seeks)) return bad_cursor();
    const auto after = number_in_cursor(std::string_view(cursor).substr(1));
    if (!after) return bad_cursor();
    if (request.follow) club.seek_followers.add(asker.id);

    const int most = page_size(request.limit, 50);
    proto::reply::SeekList list;
    // Returns false if the page was full.
    const auto add = [&](proto::SeekEntry entry, char among, std::int64_t number) {
        if (std::ssize(list.seeks) == most) {
            list.next = cursor;
            return false;
        }
        list.seeks.push_back(std::move(entry));
        cursor = among + std::to_string(number);
        return true;
    };

    const auto& live = proposals.seeks_by_number();
    for (auto entry = starts_live ? live.upper_bound(*after) : live.end(); entry != live.end(); ++entry) {
        const Proposal& seek = *entry->second;
        const Session* maker = session_of(club, seek);
        if (maker == nullptr || either_blocks(club.people, seek.maker_id, asker.person->id())) continue;
        const auto rating = shown_rating(maker->person->ratings, seek.settings.rules);
        if (!add({seek.id, maker->player(), rating, seek.settings}, among_live_seeks, seek.number))
            return list;
    }
    // The number that is read must not depend on the live seeks, or it would be read again as they change.
    for (auto& slow :
         club.slow_invitations.seeks_for(asker.person->id(), starts_live ? 0 : *after, most + 1)) {
        if (!add(std::move(slow.entry), among_slow_seeks, slow.number)) break;
    }
    return list;
}

}  // namespace gomoku::server
