#include "server/store/sqlite/backup.hpp"

#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {

void back_up(const DataFiles& from, const DataFiles& to) {
    namespace fs = std::filesystem;
    Statements source(open_for_reading(from.database()));
    if (fs::exists(to.folder) && (!fs::is_directory(to.folder) || !fs::is_empty(to.folder))) {
        throw StoreFailure(to.folder.string() + " exists already; name a new folder for the backup");
    }
    make_private_folder(to.folder);

    // The database gets its name last, so a folder that has one is a whole backup.
    const fs::path draft = to.database().string() + ".unfinished";
    try {
        write_private_file(draft, "");
        source.run("VACUUM INTO ?", draft.string());
        check_whole_database(draft);
    } catch (const std::exception&) {
        fs::remove(draft);
        throw;
    }
    for (const auto& [original, copy] : {std::pair{from.key(), to.key()},
                                         {from.certificate(), to.certificate()},
                                         {from.host_key(), to.host_key()}}) {
        if (!fs::exists(original)) continue;
        fs::copy_file(original, copy);
        flush_to_disk(copy);
    }
    flush_to_disk(draft);
    fs::rename(draft, to.database());
    flush_to_disk(to.folder);
}

}  // namespace gomoku::server
