#pragma once

#include <filesystem>
#include <memory>

#include "server/core/archive.hpp"

namespace gomoku::server {

class Statements;

class SqliteWriter {
public:
    explicit SqliteWriter(const std::filesystem::path& file);
    ~SqliteWriter();

    /// Returns once the whole batch is on the disk, or throws StoreFailure having stored none of it.
    void commit(const Batch& batch);

private:
    std::unique_ptr<Statements> sql_;
};

}  // namespace gomoku::server
