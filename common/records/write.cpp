#include "common/records/write.hpp"

#include <fmt/core.h>

#include "common/records/formats/builder.hpp"
#include "common/records/formats/sgf_writer.hpp"
#include "common/records/text.hpp"

namespace gomoku::records {
namespace {

/// Why bare moves, alternating from Black, would be another game than the record's main line.
std::optional<Term> why_not_bare_moves(const Record& record, bool can_pass) {
    Colour next = Colour::Black;
    for (NodeId id = root_node; id != no_node; id = record.tree[id].first_child) {
        const Notes& notes = record.tree.notes(id);
        if (!notes.setup.empty()) return Term::SetupStones;
        if (const std::optional<Play>& play = record.tree[id].play) {
            if (play->colour != next) return Term::UnalternatingMoves;
            if (!play->move && !can_pass) return Term::Pass;
            next = other(next);
        }
        if (record.tree[id].first_child == no_node && notes.to_move.value_or(next) != next) {
            return Term::SideToMove;
        }
    }
    return std::nullopt;
}

std::vector<Term> what_bare_moves_lose(const Record& record, bool keeps_names) {
    bool variations = false;
    bool notes = false;
    for (NodeId id = root_node; id < record.tree.size(); ++id) {
        const Notes& here = record.tree.notes(id);
        variations = variations || record.tree[id].next_sibling != no_node;
        notes = notes || !here.comment.empty() || !here.labels.empty() || !here.other.empty();
    }
    std::vector<Term> lost;
    if (variations) lost.push_back(Term::Variations);
    if (notes) lost.push_back(Term::Comments);
    if (rules_of(record) != rules_of({.size = record.size})) lost.push_back(Term::Rules);
    if (record.opening != Opening::Free) lost.push_back(Term::OpeningRule);
    if (!keeps_names && record.names != Names{}) lost.push_back(Term::Names);
    if (record.result) lost.push_back(Term::Result);
    return lost;
}

/// Quotes keep a name from being read as a move, a number or a header.
std::string psq_name(const std::string& name) {
    const std::string line(trimmed(plain_line(name)));
    const auto is_wordy = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
    const bool safe = !line.empty() && line.find(',') == std::string::npos && is_wordy(line[0]) &&
                      (is_wordy(line.back()) || is_digit(line.back()));
    return safe && !starts_with_any_case(line, "piskvorky") ? line : "'" + line + "'";
}

std::string psq_text(const Record& record) {
    std::string text = fmt::format("Piskvorky {0}x{0}, {1}:{1}, 0\r\n", record.size, record.size / 2 + 1);
    for (const Play& play : main_line(record)) {
        const Point at = flipped(*play.move, record.size);
        text += fmt::format("{},{},0\r\n", at.column + 1, at.row + 1);
    }
    if (record.names != Names{})
        text += psq_name(record.names.black) + "\r\n" + psq_name(record.names.white) + "\r\n";
    return text + "-1\r\n";
}

std::string move_list_text(const Record& record) {
    std::string moves;
    for (const Play& play : main_line(record)) moves += (moves.empty() ? "" : " ") + to_text(play.move);
    const bool states_size = record.size != 15 || moves.empty();
    return (states_size ? fmt::format("{0}x{0}\n", record.size) : "") + moves + "\n";
}

}  // namespace

std::optional<Format> format_to_write(const std::filesystem::path& path) {
    const std::string extension = folded(path.extension().string());
    if (extension == "sgf") return Format::Sgf;
    if (extension == "psq") return Format::Psq;
    if (extension == "txt") return Format::MoveList;
    return std::nullopt;
}

Writing write(Format format, std::span<const Record> games) {
    Writing writing;
    if (format == Format::Sgf) {
        for (const Record& game : games) writing.bytes += sgf_text(game);
        return writing;
    }
    const bool psq = format == Format::Psq;
    if (!psq && format != Format::MoveList) return {.error = Notice{Code::NotWritable}};
    const Term name = psq ? Term::PsqFile : Term::MoveList;
    if (games.size() != 1) return {.error = Notice{Code::HoldsOneGame, {name, std::ssize(games)}}};
    if (const auto what = why_not_bare_moves(games[0], !psq)) {
        return {.error = Notice{Code::CannotHold, {name, *what}}};
    }
    if (const auto lost = what_bare_moves_lose(games[0], psq); !lost.empty()) {
        writing.warnings.push_back({Code::NoRoomFor, {name, lost}});
    }
    writing.bytes = psq ? psq_text(games[0]) : move_list_text(games[0]);
    return writing;
}

Writing write(Format format, const Record& game) {
    return write(format, std::span(&game, 1));
}

}  // namespace gomoku::records
