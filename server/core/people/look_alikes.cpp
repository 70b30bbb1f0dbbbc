#include "server/core/people/look_alikes.hpp"

#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <stdexcept>

#include "proto/text.hpp"

namespace gomoku::server {
namespace {

/// Unicode's skeleton (UTS #39): each character becomes the one that it can be confused with.
std::string skeleton_of(const std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(text), skeleton,
                                    &status);
    if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
    std::string utf8;
    return skeleton.toUTF8String(utf8);
}

}  // namespace

std::vector<std::string> look_alike_keys(std::string_view name) {
    // A capital I looks like a small l, but folds to an i. One key for both would make "Kai" a "Kal".
    const std::string as_written = skeleton_of(proto::folded_name(skeleton_of(std::string(name))));
    const std::string in_any_case = skeleton_of(proto::folded_name(name));
    if (as_written == in_any_case) return {as_written};
    return {std::min(as_written, in_any_case), std::max(as_written, in_any_case)};
}

}  // namespace gomoku::server
