#include "tools/cli/games.hpp"

#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "common/files/read_file.hpp"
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

std::vector<records::Record> load_games(const std::string& file, const LoadOptions& options) {
    files::ReadOptions read{options.size, options.encoding};
    if (!read.size && options.rules) {
        const RuleSet& rules = rule_set(*options.rules);
        if (rules.min_size == rules.max_size) read.size = rules.default_size;
    }
    records::Reading reading =
        file == "-" ? files::read_stream(std::cin, read) : files::read_file(file, read);
    for (const records::Notice& warning : reading.warnings) {
        complain(file,
                 "warning: " + in_english(warning) + (is_about_encoding(warning) ? " (see --encoding)" : ""));
    }
    if (reading.error) throw std::runtime_error(in_english(*reading.error));
    for (records::Record& game : reading.games) {
        if (!options.rules) break;
        const RuleSet& rules = rule_set(*options.rules);
        if (game.size > rules.max_size || game.size < rules.line_length)
            throw std::runtime_error(
                fmt::format("{0} can't be played on a {1}x{1} board", rules.id, game.size));
        game.rules = options.rules;
    }
    return std::move(reading.games);
}

int for_each_file(const Inputs& inputs, const FileVisitor& visit) {
    int status = 0;
    for (const std::string& file : inputs.files) {
        try {
            visit(file, load_games(file, inputs.load));
        } catch (const std::runtime_error& error) {
            status = 1;
            if (inputs.json) print_json_line({{"file", file}, {"error", error.what()}});
            complain(file, error.what());
        }
    }
    return status;
}

}  // namespace gomoku::cli
