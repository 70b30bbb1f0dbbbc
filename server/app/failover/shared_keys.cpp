#include "server/app/failover/shared_keys.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/app/own_keys.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

/// Whoever changes or deletes the key leaves its sum behind.
bool host_has_changed_key(const DataFiles& files) {
    return is_there(files.host_key_sum()) && !host_key_matches_its_sum(files);
}

/// The second file of a pair is made from the first, so the first is there whenever the second is.
void take_pair(const fs::path& first, const fs::path& second, const SharedKeys& held,
               const SharedKeys& shared) {
    const auto differs = [&](const fs::path& file) {
        const auto own = held.find(file.filename());
        return own == held.end() || own->second != shared.at(file.filename());
    };
    if (!shared.contains(first.filename()) || (!differs(first) && !differs(second))) return;
    for (const fs::path& file : {second, first}) {
        if (!is_there(file)) continue;
        spdlog::warn("{0} is not the database's, so it is now {0}.replaced", file.string());
        fs::rename(file, file.string() + ".replaced");
    }
    for (const fs::path& file : {first, second}) write_private_file(file, shared.at(file.filename()));
}

}  // namespace

SharedKeys keys_in(const DataFiles& files) {
    SharedKeys keys;
    for (const fs::path& file : files.keys()) {
        if (is_there(file)) keys[file.filename()] = content_of(file);
    }
    return keys;
}

void take_keys(const DataFiles& files, const SharedKeys& shared) {
    const SharedKeys held = keys_in(files);
    take_pair(files.key(), files.certificate(), held, shared);
    if (!host_has_changed_key(files)) take_pair(files.host_key(), files.host_key_sum(), held, shared);
}

void publish_keys(const Config& config, PostgresStore& store) {
    const DataFiles files{config.data};
    const SharedKeys shared = store.keys();
    certificate_for(config);
    host_key_for(config);
    const SharedKeys complete = keys_in(files);
    if (std::ranges::includes(shared, complete)) return;
    try {
        store.keep_keys(complete);
    } catch (const std::runtime_error&) {
        // With the old sum, a new host's key still counts as changed, and no revoked one can come back.
        if (const auto sum = shared.find(files.host_key_sum().filename()); sum != shared.end())
            write_private_file(files.host_key_sum(), sum->second);
        throw;
    }
}

void refuse_games_left_behind(const DataFiles& files, const DatabaseUrl& url) {
    if (!is_there(files.database()) || is_there(files.moved_mark())) return;
    throw std::runtime_error(fmt::format(
        "{} has games that are not in {}; move them with --move-to-database, or name another --data",
        files.folder.string(), url.place()));
}

}  // namespace gomoku::server
