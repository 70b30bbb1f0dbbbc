#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/records/formats/source.hpp"

namespace gomoku::records {

/// One value of a property.
struct SgfValue {
    std::string id;        ///< In capitals; empty for a name that can't be one.
    std::string_view raw;  ///< Between the brackets, still escaped.

    std::string text() const;
    /// On one line, and trimmed.
    std::string simple_text() const;
};

/// Splits SGF into tokens, forgiving what real programs get wrong.
class SgfScanner {
public:
    enum class Token : std::uint8_t { Open, Close, Node, Value, End };

    explicit SgfScanner(Source& source) : source_(&source), rest_(source.content()) {}

    /// Skips whatever stands before the next game; false if none follows.
    bool find_game();
    /// Gives End once the source has failed.
    Token next();
    /// Where the last token began.
    std::string_view place() const { return place_; }
    const SgfValue& value() const { return value_; }

private:
    void scan_name();
    void scan_value();

    Source* source_;
    std::string_view rest_;
    std::string_view place_;
    SgfValue value_;
    bool in_property_ = false;
    /// The bytes left after the last vain search for a later bracket; repeating it would take quadratic time.
    std::size_t unsearched_ = std::string_view::npos;
};

}  // namespace gomoku::records
