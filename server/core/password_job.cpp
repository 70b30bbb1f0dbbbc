#include "server/core/password_job.hpp"

#include <sodium.h>

#include <array>

#include "proto/text.hpp"

namespace gomoku::server {

PasswordVerdict work_out(const PasswordJob& job) {
    if (sodium_init() < 0) return {ErrorCode::Unavailable};
    for (const PasswordJob::Check& check : job.checks) {
        const std::string password = proto::composed(check.password);
        if (crypto_pwhash_str_verify(check.hash.c_str(), password.data(), password.size()) != 0) {
            return {check.if_wrong};
        }
    }
    if (!job.to_hash) return {};
    const std::string password = proto::composed(*job.to_hash);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return {ErrorCode::Unavailable};
    }
    return {std::nullopt, hash.data()};
}

}  // namespace gomoku::server
