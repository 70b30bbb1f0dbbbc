#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace gomoku::server {

struct CertificateFiles {
    std::filesystem::path chain;
    std::filesystem::path key;
};

/// A P-256 key, as PEM.
std::string make_private_key();

/// A PEM certificate that does not expire: clients know it by its fingerprint alone.
std::string make_self_signed_certificate(const std::filesystem::path& key_file);

/// Whether the file holds an unencrypted key whose private and public parts agree.
bool is_sound_key(const std::filesystem::path& key_file);

/// Whether the certificate is the key's and, if it is one that we made, has the signature that we gave it.
bool is_sound_certificate(const CertificateFiles& files);

/// The SHA-256 of the file's first certificate, in lower-case hex.
std::string fingerprint_of(const std::filesystem::path& certificate);

/// The first host that the file's certificate names, leaving out addresses and wildcards.
std::optional<std::string> first_name_in(const std::filesystem::path& certificate);

}  // namespace gomoku::server
