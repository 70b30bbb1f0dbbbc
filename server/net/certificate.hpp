#pragma once

#include <filesystem>
#include <string>

namespace gomoku::server {

struct CertificateFiles {
    std::filesystem::path chain;
    std::filesystem::path key;
};

struct PemPair {
    std::string certificate;
    std::string key;
};

/// A P-256 certificate that does not expire: clients know it by its fingerprint alone.
PemPair make_self_signed_certificate();

/// The SHA-256 of the file's first certificate, in lower-case hex.
std::string fingerprint_of(const std::filesystem::path& certificate);

}  // namespace gomoku::server
