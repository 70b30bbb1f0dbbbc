#include "tools/cli/games.hpp"

#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "common/records/text.hpp"
#include "tools/cli/json_line.hpp"

namespace gomoku::cli {

void print_json_line(const nlohmann::ordered_json& value) {
    std::cout << value.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) << '\n'
              << std::flush;
}

void complain(const std::string& file, const std::string& message) {
    std::cerr << records::plain_line("gomoku-cli: " + file + ": " + message) << '\n';
}

records::Reading load_games(const std::string& file, const LoadOptions& options) {
    records::ReadOptions read{options.size};
    if (!read.size && options.rules == Rules::TicTacToe) read.size = rule_set(Rules::TicTacToe).default_size;
    records::Reading reading =
        file == "-" ? records::read_stream(std::cin, read) : records::read_file(file, read);
    for (const std::string& warning : reading.warnings) complain(file, "warning: " + warning);
    for (records::Record& game : reading.games) {
        if (!options.rules) break;
        const RuleSet& rules = rule_set(*options.rules);
        if (game.size > rules.max_size || game.size < rules.line_length) {
            return {.error = fmt::format("{0} can't be played on a {1}x{1} board", rules.id, game.size)};
        }
        game.rules = options.rules;
    }
    return reading;
}

int for_each_file(const Inputs& inputs, const FileVisitor& visit) {
    int status = 0;
    for (const std::string& file : inputs.files) {
        records::Reading reading = load_games(file, inputs.load);
        try {
            if (!reading.error) visit(file, reading.games);
        } catch (const std::runtime_error& error) {
            reading.error = error.what();
        }
        if (!reading.error) continue;
        status = 1;
        if (inputs.json) print_json_line({{"file", file}, {"error", *reading.error}});
        complain(file, *reading.error);
    }
    return status;
}

}  // namespace gomoku::cli
