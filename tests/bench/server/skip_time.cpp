// Sets the running time in a stopped server's database, so that a benchmark need not wait days for a
// deadline. Any other program's write would fail the pages' checksums.
#include <SQLiteCpp/Database.h>

#include <iostream>
#include <string>

#include "server/store/sqlite/connection.hpp"

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: gomoku-skip-time DATABASE MILLISECONDS\n";
        return 2;
    }
    try {
        using namespace gomoku::server;
        const auto database = connect_to(argv[1], Checksums::Present, SQLite::OPEN_READWRITE);
        database->exec("UPDATE running_time SET ms = " + std::to_string(std::stoll(argv[2])));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "gomoku-skip-time: " << error.what() << '\n';
        return 1;
    }
}
