#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gomoku::server {

/// A text that was compressed ahead of time, and can be sent as gzip after any other with no more
/// compressing.
class GzipSplice {
public:
    struct Ends {
        std::string before;
        std::string after;
    };

    /// `deflated` is the text as a raw deflate stream.
    GzipSplice(std::string_view text, std::string_view deflated);

    std::string_view deflated() const { return deflated_; }
    /// What goes around deflated(), so that the whole is the gzip of `start` and then the text.
    Ends ends_for(std::string_view start) const;

private:
    std::string_view deflated_;
    std::size_t length_;
    std::uint32_t checksum_;
};

}  // namespace gomoku::server
