#include "common/engine/search/hash_table.hpp"

#include <algorithm>
#include <limits>

#include "common/platform.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gomoku::engine {
namespace {

// A word holds, from the lowest bit: move (10), score (16), depth (10), bound (2), age (3), check (23).
constexpr int score_shift = 10;
constexpr int depth_shift = 26;
constexpr int bound_shift = 36;
constexpr int age_shift = 38;
constexpr int check_shift = 41;

bool is_entry_for(std::uint64_t word, std::uint64_t hash) {
    return (word ^ hash) >> check_shift == 0 && word != 0;
}

HashTable::Entry unpacked(std::uint64_t word) {
    return {.move = static_cast<Cell>(word & no_cell),
            .score = static_cast<std::int16_t>(word >> score_shift),
            .depth = static_cast<int>(word >> depth_shift & HashTable::max_depth),
            .bound = static_cast<Bound>(word >> bound_shift & 3)};
}

/// Huge pages spare a random probe most of its misses in the address cache. It is only advice.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    if (std::align(huge_page, huge_page, start, bytes))
        madvise(start, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace

HashTable::HashTable(std::size_t bytes)
    : bucket_count_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 2, 0xffffffff) - 1),
      memory_(std::calloc(bucket_count_ + 1, sizeof(Bucket))) {
    if (!memory_) out_of_memory();
    // The spare bucket lets the rest start where none straddles a cache line.
    void* start = memory_.get();
    std::size_t space = (bucket_count_ + 1) * sizeof(Bucket);
    buckets_ = static_cast<Bucket*>(std::align(sizeof(Bucket), bucket_count_ * sizeof(Bucket), start, space));
    ask_for_huge_pages(buckets_, this->bytes());
}

void HashTable::clear() {
    std::fill_n(buckets_, bucket_count_, Bucket{});
    age_ = 0;
}

std::optional<HashTable::Entry> HashTable::find(std::uint64_t hash) const {
    for (std::uint64_t& slot : bucket(hash)) {
        const std::uint64_t word = load_shared(slot);
        if (is_entry_for(word, hash)) return unpacked(word);
    }
    return std::nullopt;
}

void HashTable::store(std::uint64_t hash, Entry entry) {
    constexpr int depth_per_age = 64;
    std::uint64_t* victim = nullptr;
    int least_worth = std::numeric_limits<int>::max();
    for (std::uint64_t& slot : bucket(hash)) {
        const std::uint64_t word = load_shared(slot);
        const Entry old = unpacked(word);
        const int searches_ago = static_cast<int>((age_ - (word >> age_shift)) & age_mask);
        if (is_entry_for(word, hash)) {
            if (entry.bound != Bound::Exact && searches_ago == 0 && entry.depth + 32 < old.depth) return;
            if (entry.move == no_cell) entry.move = old.move;
            victim = &slot;
            break;
        }
        const int worth = word == 0 ? -max_depth : old.depth - depth_per_age * searches_ago;
        if (worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }
    const std::uint64_t word = static_cast<std::uint64_t>(entry.move) |
                               std::uint64_t{static_cast<std::uint16_t>(entry.score)} << score_shift |
                               static_cast<std::uint64_t>(std::clamp(entry.depth, 0, max_depth))
                                   << depth_shift |
                               static_cast<std::uint64_t>(entry.bound) << bound_shift | age_ << age_shift |
                               hash >> check_shift << check_shift;
    store_shared(*victim, word);
}

}  // namespace gomoku::engine
