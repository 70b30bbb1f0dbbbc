#include "server/store/sqlite/files/page_checksum.hpp"

#include <xxhash.h>

#include <algorithm>
#include <boost/endian/conversion.hpp>
#include <cstring>

#include "server/store/sqlite/files/row_checksum.hpp"

// A damaged page may say anything, so every offset in it is checked before use.
namespace gomoku::server {
namespace {

constexpr std::size_t usable_bytes = page_bytes - page_trailer_bytes;
constexpr std::uint8_t index_branch = 2;
constexpr std::uint8_t table_branch = 5;
constexpr std::uint8_t index_leaf = 10;
constexpr std::uint8_t table_leaf = 13;
constexpr std::uint8_t start_of_the_file = 'S';

std::size_t two_bytes(const std::uint8_t* at) {
    return boost::endian::load_big_u16(at);
}

std::size_t start_of_cell_offsets(const Page& page) {
    return page[0] == index_leaf || page[0] == table_leaf ? 8 : 12;
}

std::size_t end_of_cell_offsets(const Page& page) {
    return std::min(start_of_cell_offsets(page) + 2 * two_bytes(&page[3]), usable_bytes);
}

/// Reads at most nine bytes, which the trailer has room for.
std::size_t take_varint(const std::uint8_t* page, std::size_t& at) {
    std::size_t number = 0;
    for (int i = 0; i < 9; ++i) {
        const std::uint8_t byte = page[at++];
        number = number << 7U | (byte & 0x7FU);
        if (byte < 0x80) break;
    }
    return number;
}

/// A cell is its record's size, its rowid and the record: the columns' types and then their values.
void clear_values_if_checksummed(std::uint8_t* page, std::size_t at) {
    constexpr std::size_t longest_record_on_one_page = usable_bytes - 35;
    constexpr std::uint8_t type_of_a_checksum = 12 + 2 * row_checksum_bytes;
    if (at >= usable_bytes) return;
    const std::size_t size = take_varint(page, at);
    if (at >= usable_bytes || size > longest_record_on_one_page) return;
    take_varint(page, at);
    if (at + size > usable_bytes) return;
    const std::size_t types = page[at];
    if (types > 1 && types < size && page[at + types - 1] == type_of_a_checksum)
        std::memset(page + at + types, 0, size - types);
}

XXH64_canonical_t checksum_of(const Page& page) {
    Page covered = page;
    clear_unused_space(covered);
    if (page[0] == start_of_the_file) {
        // Any program's write changes these counters. Only the pages that it meant to change are to fail.
        std::memset(&covered[24], 0, 4);
        std::memset(&covered[92], 0, 8);
    } else if (page[0] == table_leaf) {
        for (std::size_t at = start_of_cell_offsets(page), end = end_of_cell_offsets(page); at < end; at += 2)
            clear_values_if_checksummed(covered.data(), two_bytes(&page[at]));
    }
    XXH64_canonical_t checksum;
    XXH64_canonicalFromHash(&checksum, XXH3_64bits(covered.data(), usable_bytes));
    return checksum;
}

}  // namespace

void set_checksum(Page& page) {
    std::array<std::uint32_t, 4> before{};
    std::array<std::uint32_t, 4> after{};
    const XXH64_canonical_t checksum = checksum_of(page);
    std::memcpy(before.data(), &page[usable_bytes], page_trailer_bytes);
    std::memcpy(after.data(), &checksum, sizeof checksum);
    // The log's sum is linear in the page's words, so the last two can cancel the change to the two before.
    const std::uint32_t first = after[0] - before[0];
    const std::uint32_t second = after[1] - before[1];
    after[2] = before[2] - 2 * first - second;
    after[3] = before[3] - first - second;
    std::memcpy(&page[usable_bytes], after.data(), page_trailer_bytes);
}

bool has_its_checksum(const Page& page) {
    const XXH64_canonical_t checksum = checksum_of(page);
    return std::memcmp(&page[usable_bytes], &checksum, sizeof checksum) == 0;
}

void clear_unused_space(Page& page) {
    const std::uint8_t kind = page[0];
    if (kind != index_branch && kind != table_branch && kind != index_leaf && kind != table_leaf) return;
    const std::size_t from = end_of_cell_offsets(page);
    const std::size_t first_cell = std::min(two_bytes(&page[5]), usable_bytes);
    if (from < first_cell) std::memset(&page[from], 0, first_cell - from);
}

}  // namespace gomoku::server
