#include "client/text/file_wording.hpp"

#include <array>
#include <optional>

#include "client/text/tr.hpp"

namespace gomoku::client {
namespace {

/// A message with its blanks in order and apart. xgettext collects these, as it does tr().
constexpr const char* known(const char* pattern) {
    return pattern;
}

/// The first that fits is used.
constexpr std::array patterns{
    known("line {0}, column {1}: {2}"),
    known("byte {0}: {1}"),
    known("line {0}, column {1}"),
    known("and {0} more"),
    known("the file is empty"),
    known("the file is larger than the limit of {0} MiB"),
    known("this is no SGF, .psq or RenLib file, and larger than a move list's limit of {0} MiB"),
    known("this is neither text nor a RenLib file"),
    known("reading failed after {0} bytes"),
    known("this is a folder, not a file"),
    known("can't be opened: {0}"),
    known("it is not an ordinary file"),
    known("No such file or directory"),
    known("Permission denied"),
    known("No space left on device"),
    known("Read-only file system"),
    known("black {0} is left out: the point is already taken"),
    known("white {0} is left out: the point is already taken"),
    known("move {0} is on {1}, which is already taken"),
    known("the last move is on {0}, which is already taken; it is left out"),
    known("{0} is off the {1} board"),
    known("the board is {0}, but must be a square of {1} to {2}"),
    known("more than the limit of {0} games"),
    known("more than the limit of {0} nodes"),
    known("more than the limit of {0} set-up stones and values"),
    known("variations nest deeper than the limit of {0}"),
    known("found no game: expected SGF, .psq, RenLib or moves such as \"h8 i9\""),
    known("{0} holds no moves, and is skipped"),
    known("the moves need more than 15x15, so the board is taken to be {0} wide"),
    known("points repeat from line to line, so each line is read as a game"),
    known("{0} is taken for a title, and skipped"),
    known("{0} is taken for the first move"),
    known("{0} is not a move; one is written like {1}"),
    known("{0} is not a move; one is written x,y,ms"),
    known("the number {0} stands before move {1}; a move may be missing or mistyped"),
    known("a header such as {0} is missing"),
    known("{0} is not a list of x,y offsets"),
    known("the offset {0} is off any board"),
    known("there are no offsets"),
    known("the file ends in the middle of a node"),
    known("the file ends in the middle of this text"),
    known("the file ends before all its variations do"),
    known("the file ends inside its header"),
    known("the last line may have been cut short"),
    known("what follows the last variation is skipped"),
    known("the RenLib header is missing"),
    known("the count of moves is missing"),
    known("this is not text, and as a .pos file it should hold {0} moves, not {1}"),
    known("the file ends before a \")\" closes the game that starts at {0}"),
    known("RU says {0}, which names no rules known here"),
    known("GM says {0}, which may be another game"),
    known("SZ says {0}, which is not a board size"),
    known("PL says {0}, but must be B or W"),
    known("{0} is not a point; one is written like {1}"),
    known("the label {0} is on no point, and is skipped"),
    known("no \"(;\" starts a game"),
    known("a move after the \")\" that ends the game"),
    known("a move before the \"(\" that starts a game"),
    known("a \")\" that closes nothing"),
    known("expected a property such as B[hh], but found {0}"),
    known("{0} is no property name, and is skipped"),
    known("this value's \"[\" is never closed by a \"]\""),
    known("{0} holds one game, not {1}"),
    known("{0} can't hold {1}; SGF can"),
    known("{0} has no room for the {1}"),
    known("a .psq file"),
    known("a move list"),
    known("set-up stones"),
    known("moves that don't alternate from Black"),
    known("a pass"),
    known("a change of the side to move"),
    known("variations"),
    known("comments and labels"),
    known("rules"),
    known("opening rule"),
    known("names"),
    known("result"),
    known("{0}, {1}"),
};

using Blanks = std::array<std::string, 3>;

/// Each blank takes as little as it can, but the last takes all that is left.
std::optional<Blanks> match(std::string_view pattern, std::string_view text) {
    constexpr std::size_t blank_length = 3;
    Blanks blanks;
    for (std::string& blank : blanks) {
        const std::size_t opens = pattern.find('{');
        if (opens == std::string_view::npos) break;
        if (!text.starts_with(pattern.substr(0, opens))) return std::nullopt;
        text.remove_prefix(opens);
        pattern.remove_prefix(opens + blank_length);
        const std::size_t next = pattern.find('{');
        const std::size_t length =
            next == std::string_view::npos ? text.rfind(pattern) : text.find(pattern.substr(0, next));
        if (length == std::string_view::npos) return std::nullopt;
        blank = text.substr(0, length);
        text.remove_prefix(length);
    }
    return text == pattern ? std::optional(blanks) : std::nullopt;
}

}  // namespace

std::string file_message(std::string_view english) {
    // What is quoted is the file's own, but any other blank may hold a message in turn.
    if (english.starts_with('"') && english.find('"', 1) == english.size() - 1) return std::string(english);
    for (const char* pattern : patterns) {
        if (const auto blanks = match(pattern, english))
            return tr(pattern, file_message((*blanks)[0]), file_message((*blanks)[1]),
                      file_message((*blanks)[2]));
    }
    return std::string(english);
}

std::string file_messages(const std::vector<std::string>& english) {
    std::string text;
    for (const std::string& message : english)
        text.append(text.empty() ? "" : "\n").append(file_message(message));
    return text;
}

}  // namespace gomoku::client
