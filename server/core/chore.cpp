#include "server/core/chore.hpp"

namespace gomoku::server {

void Chore::start(Time now) {
    asked_again_ = std::exchange(under_way_, true);
    if (asked_again_) return;
    failed_ = false;
    attempt(now);
}

void Chore::retry(Time now) {
    if (failed_) start(now);
}

void Chore::attempt(Time now) {
    bool has_more = false;
    try {
        if (!reads_.attempt(progress_, [&] { has_more = slice_(now); })) {
            return Reads::wait(progress_, [this](Time later) { attempt(later); });
        }
        go_on(has_more || asked_again_);
    } catch (const StoreFailure& failure) {
        journal_.emit_regardless(effect::Log{failure.what(), true});
        failed_ = true;
    }
    under_way_ = false;
    progress_ = {};
}

void Chore::go_on(bool has_more) {
    journal_.on_failure([this] { failed_ = true; });
    if (has_more) journal_.on_commit([this] { reads_.queue([this](Time later) { start(later); }); });
}

}  // namespace gomoku::server
