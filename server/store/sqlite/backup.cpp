#include "server/store/sqlite/backup.hpp"

#include <chrono>
#include <functional>
#include <future>

#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {
namespace {

using Copier = std::function<Damage(const std::filesystem::path& copy)>;

void copy_into(Statements& source, const std::filesystem::path& copy) {
    auto copying = std::async(std::launch::async,
                              [&] { source.run("VACUUM INTO ?", std::filesystem::absolute(copy).string()); });
    // Written out all at once, a large copy would hold up the moves that wait for the same disk.
    constexpr std::chrono::milliseconds between_flushes{25};
    while (copying.wait_for(between_flushes) != std::future_status::ready) flush_to_disk(copy);
    copying.get();
}

Damage make_checked_copy(const std::filesystem::path& file, const std::filesystem::path& copy) {
    try {
        Statements source(connect_to_inspect(file, vet_files(file, Reader::BesideAServer)));
        vet_identity(source.database(), file);
        copy_into(source, copy);
    } catch (const DamagedData& stopped) {
        Damage damage = check_database(file);
        if (damage.is_only_in_rows) report_damage(file, stopped.what());
        return damage;
    } catch (...) {
        report_failure(file);
    }
    return check_database(copy);
}

Damage fill_backup(const DataFiles& from, const DataFiles& to, const Copier& copy_database) {
    namespace fs = std::filesystem;
    if (fs::exists(to.folder) && (!fs::is_directory(to.folder) || !fs::is_empty(to.folder))) {
        throw StoreFailure(to.folder.string() + " exists already; name a new folder for the backup");
    }
    make_private_folder(to.folder);

    // The database gets its name last, so a folder that has one is a whole backup.
    const fs::path draft = to.database().string() + ".unfinished";
    Damage damage;
    try {
        write_private_file(draft, "");
        damage = copy_database(draft);
    } catch (const std::exception&) {
        fs::remove(draft);
        throw;
    }
    if (!damage.is_only_in_rows) {
        fs::remove(draft);
        return damage;
    }
    for (const fs::path& key : from.keys()) {
        if (!fs::exists(key)) continue;
        fs::copy_file(key, to.folder / key.filename());
        flush_to_disk(to.folder / key.filename());
    }
    flush_to_disk(draft);
    fs::rename(draft, to.database());
    flush_to_disk(to.folder);
    return damage;
}

}  // namespace

Damage back_up(const DataFiles& from, const DataFiles& to) {
    return fill_backup(from, to, std::bind_front(make_checked_copy, from.database()));
}

Damage back_up_own_data(const DataFiles& from, const DataFiles& to, std::stop_token stop) {
    // Only SQLite may open the database here: closing it any other way would release the server's locks.
    return fill_backup(from, to, [&](const std::filesystem::path& copy) {
        {
            Statements source(connect_to_inspect(from.database(), Checksums::Present));
            interrupt_on(source.database(), stop);
            copy_into(source, copy);
        }
        return check_database(copy, stop);
    });
}

}  // namespace gomoku::server
