#include "client/storage/token_keeper.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {
namespace {

std::string loopback_key(const std::string& fingerprint) {
    return "loopback#" + fingerprint;
}

std::string proxied_key(const std::string& fingerprint, const std::string& address) {
    return fingerprint + "@" + address;
}

}  // namespace

std::optional<std::string> TokenKeeper::token_under(const std::string& key) const {
    const auto found = keyring_->tokens.find(key);
    return found == keyring_->tokens.end() ? std::nullopt : std::optional(found->second);
}

std::string TokenKeeper::key_for(const std::string& certificate) const {
    if (certificate == "authority" || certificate.empty()) return address_;
    if (token_under(proxied_key(certificate, address_))) return proxied_key(certificate, address_);
    // The player may have met this server on a plain link, and have a seat under that token.
    const auto plain = token_under(loopback_key(certificate));
    const bool met_plainly = plain && (!token_under(certificate) || token_under(address_) == plain);
    return met_plainly ? loopback_key(certificate) : certificate;
}

std::string TokenKeeper::known_certificate() const {
    const auto found = keyring_->certificates.find(address_);
    return found == keyring_->certificates.end() ? "" : found->second;
}

/// That of a game which stayed behind when this certificate was taken for another server's. It would replace
/// the certificate's own token, so not while that holds a seat.
std::optional<std::string> TokenKeeper::stranded_token() const {
    const auto& games = keyring_->unfinished;
    if (std::ranges::count(games, certificate_, &UnfinishedGame::fingerprint) > 0) return std::nullopt;
    const auto game = std::ranges::find(games, address_, &UnfinishedGame::address);
    return game == games.end() ? std::nullopt : token_under(key_for(game->fingerprint));
}

void TokenKeeper::recognise(const std::string& certificate, bool is_successor) {
    if (std::exchange(certificate_, certificate) == certificate) return;
    const std::string known = known_certificate();
    key_ = key_for(certificate);
    stated_.clear();
    const bool is_reconsidered = is_successor && known == certificate && key_ != address_;
    const auto stranded = is_reconsidered ? stranded_token() : std::nullopt;
    const auto inherited = is_successor && known != certificate ? token_under(key_for(known)) : std::nullopt;
    candidates_.clear();
    for (const auto& token : {stranded, token_under(key_), token_under(certificate), inherited}) {
        if (token && std::ranges::count(candidates_, *token) == 0) candidates_.push_back(*token);
    }
    // Otherwise the earlier one is remembered until its token has been shown.
    if (!inherited) keyring_->certificates[address_] = certificate;
}

bool TokenKeeper::would_leave_a_token(const std::string& certificate,
                                      const std::optional<UnfinishedGame>& game) const {
    const bool is_new = !token_under(key_for(certificate));
    // A game with no fingerprint goes by its address, whatever certificate is there.
    if (game && game->fingerprint != certificate && (is_new || !game->fingerprint.empty())) return true;
    const std::string known = known_certificate();
    return is_new && !known.empty() && token_under(key_for(known));
}

bool TokenKeeper::needs_proof_of(const std::string& fingerprint) const {
    return certificate_.empty() && token_under(fingerprint) && !token_under(loopback_key(fingerprint));
}

std::optional<std::string> TokenKeeper::offer() {
    in_use_ = token_under(loopback_key(stated_));
    if (!in_use_) in_use_ = candidates_.empty() ? token_under(key_) : candidates_.front();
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
        if (token != in_use_ && candidates_.size() > 1) {
            candidates_.erase(candidates_.begin());
            return false;
        }
        keyring_->certificates[address_] = certificate_;
        candidates_.clear();
        if (stated.empty() && key_ == certificate_ && !token_under(key_)) key_ = proxied_key(key_, address_);
    }
    move_games(token, stated);
    // What a certificate has earned is never kept where a plain link would find it.
    if (key_ == loopback_key(certificate_) && token_under(key_) != token)
        tokens.erase(std::exchange(key_, certificate_));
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
    std::erase(candidates_, in_use_);
    std::erase_if(keyring_->tokens, [&](const auto& entry) { return entry.second == in_use_; });
}

}  // namespace gomoku::client
