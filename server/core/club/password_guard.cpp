#include "server/core/club/password_guard.hpp"

#include <fmt/core.h>

#include "proto/text.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t shortest_password = 8;
constexpr std::size_t longest_password = 256;
constexpr int most_password_jobs = 128;
constexpr int addresses_worth_of_attempts = 10;

Error password_error(ErrorCode code) {
    if (code == ErrorCode::PrivateServer) return {code, "that is not this server's password"};
    if (code == ErrorCode::BadPassword) return {code, "the name or the password is wrong"};
    return {ErrorCode::Unavailable, "the server is too busy to check a password", Millis{2000}};
}

}  // namespace

Objection check_secure(const Session& session) {
    if (session.secure) return std::nullopt;
    return Error{ErrorCode::Insecure, "passwords and keys travel only over TLS"};
}

Objection check_new_password(const std::string& password) {
    const std::size_t length = proto::count_code_points(password);
    if (length >= shortest_password && length <= longest_password) return std::nullopt;
    return Error{length < shortest_password ? ErrorCode::BadRequest : ErrorCode::TooLong,
                 fmt::format("a password has {} to {} characters", shortest_password, longest_password)};
}

Objection PasswordGuard::throttle(Session& session, const PasswordJob& job, Time now) {
    constexpr std::string_view what = "attempts with a password";
    if (auto objection = sessions_.spend(session.address->passwords, limits_.passwords, now, what))
        return objection;
    const Rate from_here = limits_.wrong_passwords;
    const Rate from_anywhere{from_here.burst * addresses_worth_of_attempts,
                             from_here.per_minute * addresses_worth_of_attempts};
    // Spent before the verdict, so that attempts made at once count too.
    for (const PasswordJob::Check& check : job.checks) {
        if (auto objection =
                sessions_.spend(attempts_[check.hash + session.address->name], from_here, now, what)) {
            return objection;
        }
        if (auto objection = sessions_.spend(attempts_[check.hash], from_anywhere, now, what))
            return objection;
    }
    return std::nullopt;
}

std::optional<Response> PasswordGuard::require(Session& session, PasswordJob job, Time now) {
    if (auto objection = check_secure(session)) return *objection;
    if (const Waiting* done = session.waiting.get(); done != nullptr && done->verdict && done->job == job) {
        for (const PasswordJob::Check& check : job.checks) {
            if (done->verdict->refusal == check.if_wrong) break;
            attempts_.erase(check.hash + session.address->name);
        }
        if (done->verdict->refusal) return password_error(*done->verdict->refusal);
        return std::nullopt;
    }
    if (jobs_ >= most_password_jobs) return password_error(ErrorCode::Unavailable);
    if (auto objection = throttle(session, job, now)) return *objection;
    ++jobs_;
    return job;
}

void PasswordGuard::forget_the_quiet(Time now) {
    std::erase_if(attempts_, [&](const auto& entry) { return entry.second.is_full(now); });
}

}  // namespace gomoku::server
