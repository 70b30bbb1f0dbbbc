// For LD_PRELOAD. The file GOMOKU_CLOCK_SHIFTS holds two 64-bit numbers, which a test may change at any time:
// the seconds to add to the date, and those to add to the steady clock.

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>

namespace {

const volatile std::int64_t* shifts = nullptr;

[[gnu::constructor]] void map_the_shifts() {
    const int file = open(std::getenv("GOMOKU_CLOCK_SHIFTS"), O_RDONLY | O_CLOEXEC);
    shifts = static_cast<std::int64_t*>(mmap(nullptr, 2 * sizeof *shifts, PROT_READ, MAP_SHARED, file, 0));
}

}  // namespace

extern "C" int clock_gettime(clockid_t clock_id, timespec* tp) noexcept {
    const long result = syscall(SYS_clock_gettime, clock_id, tp);
    if (shifts != nullptr && clock_id == CLOCK_REALTIME) tp->tv_sec += shifts[0];
    if (shifts != nullptr && clock_id == CLOCK_MONOTONIC) tp->tv_sec += shifts[1];
    return static_cast<int>(result);
}
