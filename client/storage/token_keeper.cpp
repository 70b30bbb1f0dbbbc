#include "client/storage/token_keeper.hpp"

#include <utility>

namespace gomoku::client {
namespace {

std::string loopback_key(const std::string& fingerprint) {
    return "loopback#" + fingerprint;
}

}  // namespace

std::optional<std::string> TokenKeeper::token_under(const std::string& key) const {
    const auto found = keyring_->tokens.find(key);
    return found == keyring_->tokens.end() ? std::nullopt : std::optional(found->second);
}

std::string TokenKeeper::key_for(const std::string& certificate) const {
    if (certificate == "authority" || certificate.empty()) return address_;
    // The player may have met this server on a plain link, and have a seat under that token.
    const auto plain = token_under(loopback_key(certificate));
    const bool met_plainly = plain && (!token_under(certificate) || token_under(address_) == plain);
    return met_plainly ? loopback_key(certificate) : certificate;
}

std::string TokenKeeper::known_certificate() const {
    const auto found = keyring_->certificates.find(address_);
    return found == keyring_->certificates.end() ? "" : found->second;
}

void TokenKeeper::recognise(const std::string& certificate, bool is_successor) {
    if (std::exchange(certificate_, certificate) == certificate) return;
    const std::string known = known_certificate();
    key_ = key_for(certificate);
    stated_.clear();
    own_was_refused_ = false;
    inherited_ = is_successor && known != certificate ? token_under(key_for(known)) : std::nullopt;
    // Otherwise the earlier one is remembered until its token has been shown.
    if (!inherited_) keyring_->certificates[address_] = certificate;
}

bool TokenKeeper::would_leave_a_token(const std::string& certificate) const {
    const std::string known = known_certificate();
    return !known.empty() && token_under(key_for(known)) && !token_under(key_for(certificate));
}

bool TokenKeeper::needs_proof_of(const std::string& fingerprint) const {
    return certificate_.empty() && token_under(fingerprint) && !token_under(loopback_key(fingerprint));
}

std::optional<std::string> TokenKeeper::offer() {
    in_use_ = token_under(loopback_key(stated_));
    if (!in_use_ && !own_was_refused_) in_use_ = token_under(key_);
    if (!in_use_) in_use_ = inherited_;
    return in_use_;
}

bool TokenKeeper::keep(const std::string& token, const std::string& stated) {
    auto& tokens = keyring_->tokens;
    if (certificate_.empty()) {
        stated_ = stated;
        if (!stated.empty()) {
            std::string& known = tokens.try_emplace(loopback_key(stated), token).first->second;
            if (known != token && known != in_use_) return false;
            known = token;
        }
    } else {
        if (inherited_ && token != in_use_ && inherited_ != in_use_) {
            own_was_refused_ = true;
            return false;
        }
        keyring_->certificates[address_] = certificate_;
        inherited_.reset();
        own_was_refused_ = false;
    }
    move_games(token, stated);
    in_use_ = tokens[key_] = token;
    return true;
}

/// A server that knows a token is the one that gave it, whatever its fingerprint was then.
void TokenKeeper::move_games(const std::string& token, const std::string& stated) {
    for (UnfinishedGame& game : keyring_->unfinished) {
        const bool gave_it =
            token_under(game.fingerprint) == token || token_under(loopback_key(game.fingerprint)) == token;
        if (!gave_it || game.fingerprint == stated) continue;
        game.fingerprint = stated;
        game.address = address_;
    }
}

void TokenKeeper::drop() {
    std::erase_if(keyring_->tokens, [&](const auto& entry) { return entry.second == in_use_; });
}

}  // namespace gomoku::client
