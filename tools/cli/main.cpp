#include <CLI/CLI.hpp>
#include <iostream>
#include <map>

#include "common/coach/line_search.hpp"
#include "common/files/encoding.hpp"
#include "common/records/text.hpp"
#include "tools/cli/analyse.hpp"
#include "tools/cli/bridge.hpp"
#include "tools/cli/convert.hpp"
#include "tools/cli/explore.hpp"
#include "tools/cli/review.hpp"
#include "tools/cli/show.hpp"
#include "tools/cli/solve.hpp"

// The command line alone: CLI11 is slow to compile, so the subcommands' own files never see it.
namespace gomoku::cli {
namespace {

constexpr int usage_status = 2;

std::string why_no_encoding(const std::string& name) {
    return files::is_encoding(name) ? "" : name + " is no encoding; iconv --list names them";
}

void add_load_options(CLI::App& command, LoadOptions& options) {
    std::vector<std::string> ids;
    for (const RuleSet& set : rule_sets()) ids.emplace_back(set.id);
    const auto set_rules = [&options](const std::string& id) { options.rules = parse_rules(id); };
    command.add_option_function<std::string>("--rules", set_rules, "The rules, in place of the file's own")
        ->transform(CLI::IsMember(ids, CLI::ignore_case));
    command.add_option("--size", options.size, "The board of a move list that states none")
        ->check(CLI::Range(3, max_board_size));
    command
        .add_option("--encoding", options.encoding,
                    "The text's encoding, such as GBK, in place of the file's own")
        ->check(why_no_encoding);
}

void add_inputs(CLI::App& command, Inputs& inputs) {
    command
        .add_option("FILE", inputs.files,
                    "SGF, .psq, .lib, .rif, a move list or another game file; - is stdin")
        ->required();
    add_load_options(command, inputs.load);
    command.add_flag("--json", inputs.json, "Print lines of JSON");
}

void add_show(CLI::App& app, int& status) {
    CLI::App& command = *app.add_subcommand("show", "Print each game's moves, final board and winner");
    const auto inputs = std::make_shared<Inputs>();
    add_inputs(command, *inputs);
    command.callback([inputs, &status] { status = show(*inputs); });
}

void add_convert(CLI::App& app, int& status) {
    static const std::map<std::string, records::Format> formats{{"sgf", records::Format::Sgf},
                                                                {"psq", records::Format::Psq},
                                                                {"lib", records::Format::RenLib},
                                                                {"moves", records::Format::MoveList}};
    CLI::App& command =
        *app.add_subcommand("convert", "Write a file as SGF, .psq, a RenLib library or a move list");
    const auto job = std::make_shared<Conversion>();
    command.add_option("INPUT", job->input, "Any file that show reads; - is stdin")->required();
    command.add_option("OUTPUT,-o,--output", job->output,
                       "A .sgf, .psq, .lib or .txt file; stdout if left out");
    const auto set_format = [job](const std::string& id) { job->format = formats.at(id); };
    command.add_option_function<std::string>("--to", set_format, "The format, whatever OUTPUT is called")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    command.add_option("--game", job->game, "Write only this game of the file, counted from 1")
        ->check(CLI::Range(1, records::limits::games));
    command
        .add_option("--lib-encoding", job->lib_encoding,
                    "The code page that RenLib will read the text in, such as GBK")
        ->check(why_no_encoding);
    add_load_options(command, job->load);
    command.add_flag("-f,--force", job->force, "Replace OUTPUT if it exists");
    command.callback([job, &status] { status = convert(*job); });
}

void add_solve(CLI::App& app, int& status) {
    CLI::App& command = *app.add_subcommand("solve", "Look for a forced win for the side to move");
    const auto job = std::make_shared<Solving>();
    add_inputs(command, job->inputs);
    command.add_option("--ms", job->milliseconds, "The longest to spend on a file")
        ->check(CLI::Range(1, 86'400'000))
        ->capture_default_str();
    command.callback([job, &status] { status = solve(*job); });
}

void add_review(CLI::App& app, int& status) {
    CLI::App& command = *app.add_subcommand("review", "Judge each move of each game");
    const auto job = std::make_shared<Reviewing>();
    add_inputs(command, job->inputs);
    command.add_option("--nodes", job->nodes, "How many positions each search looks at")
        ->check(CLI::Range(100, 1'000'000'000))
        ->capture_default_str();
    command.callback([job, &status] { status = review(*job); });
}

void add_analyse(CLI::App& app, int& status) {
    CLI::App& command = *app.add_subcommand("analyse", "Print the engine's best lines for the side to move");
    const auto job = std::make_shared<Analysing>();
    add_inputs(command, job->inputs);
    command.add_option("--lines", job->lines, "How many")
        ->check(CLI::Range(1, coach::most_lines))
        ->capture_default_str();
    command.add_option("--ms", job->milliseconds, "The longest to spend on a file")
        ->check(CLI::Range(1, 86'400'000))
        ->capture_default_str();
    command.add_option("--threads", job->threads, "One for each core unless given")
        ->check(CLI::Range(1, engine::max_threads));
    command.callback([job, &status] { status = analyse(*job); });
}

void add_explore(CLI::App& app, int& status) {
    CLI::App& command =
        *app.add_subcommand("explore", "Count the moves that the files' games played in a position");
    const auto job = std::make_shared<Exploring>();
    add_inputs(command, job->inputs);
    command.add_option("--after", job->after, "The moves that lead to it, such as \"h8 i9\"")
        ->check(why_not_moves);
    command.callback([job, &status] { status = explore(*job); });
}

void add_bridge(CLI::App& app, int& status) {
    CLI::App& command =
        *app.add_subcommand("bridge", "Seat a Gomocup engine on a server, for challenges or a tournament");
    command.footer(
        "GOMOKU_PASSWORD makes the engine an account; GOMOKU_SERVER_PASSWORD opens a private server.");
    const auto job = std::make_shared<Bridging>();
    command
        .add_option(
            "LINK", job->link,
            "The server; with a room's code it also sits down there, and with a tournament's it plays that")
        ->required();
    command.add_option("ENGINE", job->engine, "The engine's command line, as one word for the shell")
        ->required();
    command.add_option("--name", job->name, "The engine's name on the server")->capture_default_str();
    command.add_option("--ms", job->move_ms, "Its time for a move")
        ->check(CLI::Range(1, 3'600'000))
        ->capture_default_str();
    command.add_option("--grace-ms", job->grace_ms, "How much longer it may take before it loses")
        ->check(CLI::Range(1, 3'600'000))
        ->capture_default_str();
    command.add_option("--games", job->games, "Games at once")
        ->check(CLI::Range(1, 32))
        ->capture_default_str();
    command.add_flag("--tournament", job->tournament,
                     "Wait for an organiser to seat it, and end with that tournament");
    std::vector<std::string> ids;
    for (const RuleSet& set : rule_sets()) {
        if (set.gomocup_mask) ids.emplace_back(set.id);
    }
    command.add_option("--rules", job->rules, "The rules that it knows (default: all)")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(ids));
    command.callback([job, &status] { status = bridge(*job); });
}

int fail(const std::string& cause, int status) {
    std::cerr << "gomoku-cli: " << records::plain_line(cause) << '\n';
    return status;
}

int run(int argc, char** argv) {
    CLI::App app("Gomoku records and analysis in a terminal", "gomoku-cli");
    app.set_version_flag("--version", "gomoku-cli " GOMOKU_VERSION);
    app.require_subcommand(0, 1);
    int status = 0;
    add_show(app, status);
    add_convert(app, status);
    add_solve(app, status);
    add_review(app, status);
    add_analyse(app, status);
    add_explore(app, status);
    add_bridge(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return fail(std::string(error.what()) + " (see --help)", usage_status);
    }
    if (app.get_subcommands().empty()) return fail("a subcommand is required (see --help)", usage_status);
    return std::cout.flush() ? status : fail("the output could not be written", 1);
}

}  // namespace
}  // namespace gomoku::cli

int main(int argc, char** argv) {
    try {
        return gomoku::cli::run(argc, argv);
    } catch (const std::exception& error) {
        return gomoku::cli::fail(error.what(), 1);
    }
}
