// Built once for each reader: GOMOKU_FUZZ_FORMATS lists the formats that a target reads.
#include "tests/common/records/fuzz/check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using enum gomoku::records::Format;
    for (const auto format : {GOMOKU_FUZZ_FORMATS}) gomoku::records::fuzz::check_reader(format, data, size);
    return 0;
}
