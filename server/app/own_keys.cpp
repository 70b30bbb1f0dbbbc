#include "server/app/own_keys.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <sstream>

#include "server/core/secrets.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t shortest_host_key = 20;

std::string host_key_in(const DataFiles& files) {
    std::string key;
    std::istringstream(content_of(files.host_key())) >> key;
    return key;
}

/// Each of the key's two parts has a hash, so that a damaged key can be told from one that the host has
/// replaced.
std::string sum_of_host_key(const DataFiles& files) {
    std::string text = content_of(files.host_key());
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    constexpr std::size_t split = shortest_host_key / 2;
    return hash_token(text.substr(0, split)) + "\n" + hash_token(text.substr(split)) + "\n";
}

void vet_host_key(const DataFiles& files) {
    if (!is_there(files.host_key())) return;
    if (host_key_in(files).size() < shortest_host_key)
        throw UnusableFile(files.host_key().string() + " holds no usable key; delete it to get a new one");
    if (!is_there(files.host_key_sum())) return;
    const std::string stored = content_of(files.host_key_sum());
    const std::string sum = sum_of_host_key(files);
    const std::size_t half = sum.size() / 2;
    if (stored.starts_with(sum.substr(0, half)) == stored.ends_with(sum.substr(half))) return;
    throw UnusableFile(
        fmt::format("{} or {} is damaged; restore them, delete the first to get a new key, or the second to "
                    "keep this one",
                    files.host_key().string(), files.host_key_sum().string()));
}

void vet_certificate(const DataFiles& files) {
    const std::string key = files.key().string();
    const std::string certificate = files.certificate().string();
    if (!is_there(key)) {
        if (!is_there(certificate)) return;
        throw UnusableFile(
            fmt::format("{} is missing; restore it, or delete {} to get a new pair", key, certificate));
    }
    if (!is_sound_key(key)) {
        throw UnusableFile(fmt::format("{} is damaged; restore it, or delete it and {} to get a new pair",
                                       key, certificate));
    }
    if (is_there(certificate) && !is_sound_certificate({certificate, key})) {
        throw UnusableFile(fmt::format(
            "{} is damaged, or is not for {}; restore it, or delete it to get a new one", certificate, key));
    }
}

void complete_certificate(const DataFiles& files) {
    if (is_there(files.certificate())) return;
    if (is_there(files.key())) {
        spdlog::warn("{} was missing; the new one has another fingerprint", files.certificate().string());
    } else {
        write_private_file(files.key(), make_private_key());
    }
    write_private_file(files.certificate(), make_self_signed_certificate(files.key()));
}

void complete_host_key(const DataFiles& files) {
    if (!is_there(files.host_key())) write_private_file(files.host_key(), new_token(secure_random()) + "\n");
    const std::string sum = sum_of_host_key(files);
    if (!is_there(files.host_key_sum()) || content_of(files.host_key_sum()) != sum)
        write_private_file(files.host_key_sum(), sum);
}

}  // namespace

std::string content_of(const std::filesystem::path& file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in) throw UnusableFile("cannot read " + file.string());
    std::ostringstream content;
    content << in.rdbuf();
    return content.str();
}

bool host_key_matches_its_sum(const DataFiles& files) {
    return is_there(files.host_key()) && content_of(files.host_key_sum()) == sum_of_host_key(files);
}

void vet_own_keys(const Config& config) {
    vet_host_key({config.data});
    if (config.certificate.empty()) vet_certificate({config.data});
}

bool drop_damaged_keys(const DataFiles& backup, bool uses_own_certificate) {
    const auto drop = [&](auto vet, std::initializer_list<std::filesystem::path> pair) {
        try {
            vet(backup);
            return false;
        } catch (const std::runtime_error&) {
            for (const std::filesystem::path& file : pair) std::filesystem::remove(file);
            return true;
        }
    };
    const bool lost_certificate = drop(vet_certificate, {backup.key(), backup.certificate()});
    const bool lost_host_key = drop(vet_host_key, {backup.host_key(), backup.host_key_sum()});
    return lost_host_key || (lost_certificate && uses_own_certificate);
}

ServersCertificate certificate_for(const Config& config) {
    if (!config.certificate.empty()) return {{config.certificate, config.key}, std::nullopt};
    const DataFiles files{config.data};
    complete_certificate(files);
    return {{files.certificate(), files.key()}, fingerprint_of(files.certificate())};
}

std::string host_key_for(const Config& config) {
    complete_host_key({config.data});
    return host_key_in({config.data});
}

}  // namespace gomoku::server
