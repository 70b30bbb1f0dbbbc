#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/store.hpp"
#include "server/store/sqlite/schema.hpp"

/// The reasons to refuse a database. These change nothing, and throw a StoreFailure that says why.
namespace gomoku::server {

/// Its message ends with that advice.
class NeedsRestoring : public StoreFailure {
public:
    explicit NeedsRestoring(const std::string& cause) : StoreFailure(cause + ", so restore a backup") {}
};

/// Databases before version 4 have no checksums.
enum class Checksums : bool { None, Present };

enum class Reader : bool { TheServer, BesideAServer };

/// Looks at the files before SQLite does, since it would drop a log that it cannot use.
/// No connection of this process may be open, since closing a file releases the process's locks on it.
Checksums vet_files(const std::filesystem::path& file, Reader reader);

void vet_identity(SQLite::Database& database, const std::filesystem::path& file);

/// As much as a start has time for.
void vet_pages(SQLite::Database& database, const std::filesystem::path& file);

/// Runs quick_check or integrity_check, on the whole database or on one table and its indexes.
std::optional<std::string> first_fault(SQLite::Database& database, std::string_view pragma,
                                       std::string_view table = {});

[[noreturn]] void report_damage(const std::filesystem::path& file, std::string_view detail);

/// Call in a catch block. Throws SQLite's errors again as StoreFailures that name the file, and others as
/// they are.
[[noreturn]] void report_failure(const std::filesystem::path& file);

}  // namespace gomoku::server
