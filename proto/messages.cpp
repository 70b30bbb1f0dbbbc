#include "proto/messages.hpp"

namespace gomoku::proto {
namespace {

template <class Body>
bool repeats_safely(const Body& body) {
    constexpr Resend rule = Body::wire.resend;
    if constexpr (rule == Resend::WithKey) {
        return body.key.has_value();
    } else if constexpr (rule == Resend::WithRev) {
        return body.ref.rev.has_value();
    } else if constexpr (rule == Resend::WithRevOrGame) {
        return body.ref.rev || body.ref.game;
    } else {
        return rule == Resend::Always;
    }
}

}  // namespace

std::string_view name_of(const RequestBody& body) {
    return std::visit([]<class Body>(const Body&) { return Body::wire.name; }, body);
}

int cost_of(const RequestBody& body) {
    return std::visit([]<class Body>(const Body&) { return Body::wire.cost; }, body);
}

bool is_safe_to_resend(const RequestBody& body) {
    return std::visit([](const auto& request) { return repeats_safely(request); }, body);
}

}  // namespace gomoku::proto
