#include "tools/training/lesson_file.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace gomoku::training {
namespace {

using namespace engine;

bool are_sound_games(const std::vector<Lesson>& lessons, Rules rules) {
    int size = 0;
    int stones = 0;
    bool in_detours = false;
    std::vector<int> taken_at;
    const auto is_on_board = [&](Cell cell) {
        return cell >= 0 && point_of(cell).column < size && point_of(cell).row < size;
    };
    for (const Lesson& lesson : lessons) {
        if (lesson.starts_game()) {
            size = lesson.size;
            stones = 0;
            in_detours = false;
            taken_at.assign(cell_count, max_points);
        }
        if (!rule_set(rules).allows_size(size) || lesson.size != size || !is_on_board(lesson.cell) ||
            taken_at[lesson.cell] < lesson.ply)
            return false;
        if (lesson.best != no_cell &&
            (!is_on_board(lesson.best) || lesson.best == lesson.cell || taken_at[lesson.best] < lesson.ply))
            return false;
        if (lesson.is(Lesson::Detour)) {
            in_detours = true;
            if (lesson.ply < 1 || lesson.ply > stones) return false;
        } else {
            if (in_detours || lesson.ply != stones) return false;
            taken_at[lesson.cell] = stones++;
        }
    }
    return !lessons.empty();
}

}  // namespace

std::string lesson_header(Rules rules) {
    return "gomoku-lessons 2 " + std::string(id_of(rules)) + '\n';
}

std::vector<Lesson> read_lessons(const std::string& path, Rules rules) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    const std::string expected = lesson_header(rules);
    std::string header(expected.size(), ' ');
    if (!file.read(header.data(), std::ssize(header)) || header != expected)
        throw std::runtime_error(path + " holds no lessons of version 2 for " + std::string(id_of(rules)));
    std::vector<Lesson> lessons((std::filesystem::file_size(path) - header.size()) / sizeof(Lesson));
    file.read(reinterpret_cast<char*>(lessons.data()), std::ssize(std::as_bytes(std::span(lessons))));
    if (!file || file.peek() != EOF || !are_sound_games(lessons, rules))
        throw std::runtime_error(path + " is damaged or cut short");
    return lessons;
}

}  // namespace gomoku::training
