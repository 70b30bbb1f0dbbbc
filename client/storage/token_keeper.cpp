#include "client/storage/token_keeper.hpp"

namespace gomoku::client {

std::optional<std::string> TokenKeeper::offer() {
    const auto& tokens = keyring_->tokens;
    const auto found = tokens.find(tokens.contains(loopback_key()) ? loopback_key() : key_);
    in_use_ = found == tokens.end() ? std::nullopt : std::optional(found->second);
    return in_use_;
}

bool TokenKeeper::keep(const std::string& token, const std::string& fingerprint) {
    auto& tokens = keyring_->tokens;
    fingerprint_ = fingerprint;
    if (!fingerprint.empty()) {
        std::string& known = tokens.try_emplace(loopback_key(), token).first->second;
        if (known != token && known != in_use_) return false;
        known = token;
    }
    in_use_ = tokens[key_] = token;
    return true;
}

void TokenKeeper::drop() {
    std::erase_if(keyring_->tokens, [&](const auto& entry) { return entry.second == in_use_; });
}

}  // namespace gomoku::client
