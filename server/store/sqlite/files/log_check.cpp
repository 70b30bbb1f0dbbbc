#include "server/store/sqlite/files/log_check.hpp"

#include <fstream>

#include "server/store/sqlite/files/log_format.hpp"

namespace gomoku::server {
namespace {

template <class Part>
bool read_part(std::istream& file, Part& part) {
    return !file.read(reinterpret_cast<char*>(&part), sizeof part).fail();
}

/// All zero if there is none to go by. After a power cut it may be behind the log, but never ahead.
LogIndex index_beside(const std::filesystem::path& database) {
    LogIndex index{};
    std::ifstream file(database.string() + "-shm", std::ios::binary);
    return read_part(file, index) && index.header == index.copy ? index : LogIndex{};
}

}  // namespace

bool log_has_lost_commits(const std::filesystem::path& database) {
    const LogIndex index = index_beside(database);
    std::ifstream log(database.string() + "-wal", std::ios::binary);
    LogHeader header{};
    LogFrame frame{};
    if (!read_part(log, header) || !header.is_sound()) {
        // The header is synced before any frame is written.
        return read_part(log, frame) || index.header.committed_frames > index.frames_in_the_database;
    }

    std::uint32_t sound_frames = 0;
    bool is_broken = false;
    bool after_a_commit = false;
    for (auto checksum = header.checksum; read_part(log, frame); checksum = frame.checksum) {
        const bool follows = frame.follows(checksum, header);
        // Nothing is written after a commit until it is on the disk, so the break is no unfinished write.
        if (is_broken && after_a_commit && follows) return true;
        is_broken |= !follows;
        if (!is_broken) ++sound_frames;
        after_a_commit = frame.ends_a_commit();
    }
    return index.header.salt == header.salt && index.header.committed_frames > sound_frames;
}

}  // namespace gomoku::server
