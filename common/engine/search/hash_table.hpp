#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "common/engine/board/cell.hpp"

namespace gomoku::engine {

enum class Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

/// What earlier searches learnt. An entry is one word, so threads share the table without locks.
class HashTable {
public:
    static constexpr int max_depth = 1023;

    struct Entry {
        Cell move = no_cell;
        int score = 0;
        int depth = 0;
        Bound bound = Bound::Exact;

        bool is_at_least() const { return bound != Bound::Upper; }
        bool is_at_most() const { return bound != Bound::Lower; }
    };

    /// Takes at most `bytes`, and touches them only as it fills. Throws std::bad_alloc.
    explicit HashTable(std::size_t bytes);

    std::size_t bytes() const { return bucket_count_ * sizeof(Bucket); }
    void clear();
    /// Makes the entries so far the first to be replaced.
    void start_search() { age_ = (age_ + 1) & age_mask; }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket(hash)); }
    std::optional<Entry> find(std::uint64_t hash) const;
    void store(std::uint64_t hash, Entry entry);

private:
    static constexpr std::uint64_t age_mask = 7;
    using Bucket = std::array<std::uint64_t, 4>;

    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    Bucket& bucket(std::uint64_t hash) const { return buckets_[(hash & 0xffffffff) * bucket_count_ >> 32]; }

    std::size_t bucket_count_;
    std::unique_ptr<void, Free> memory_;
    Bucket* buckets_ = nullptr;
    std::uint64_t age_ = 0;
};

}  // namespace gomoku::engine
