#pragma once

#include <sys/resource.h>

#include <cstdint>

namespace gomoku::server {

/// As nice values. Moves go ahead of them all.
enum class ThreadPriority : std::uint8_t { Passwords = 5, Backups = 10, Searches = 19 };

inline void lower_this_threads_priority([[maybe_unused]] ThreadPriority priority) {
#ifdef __linux__  // Elsewhere this would slow the whole process.
    setpriority(PRIO_PROCESS, 0, static_cast<int>(priority));
#endif
}

}  // namespace gomoku::server
