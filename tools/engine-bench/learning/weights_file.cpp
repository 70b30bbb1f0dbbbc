#include "tools/engine-bench/learning/weights_file.hpp"

#include <fstream>
#include <stdexcept>
#include <utility>

namespace gomoku::bench {

void write_weights(const std::string& path, const WeightsByRole& by_role) {
    std::ofstream file(path);
    file << "// Written by `engine-bench fit`: a Weights for each Role. See weights.hpp.\n";
    for (const engine::Weights& weights : by_role) {
        std::string line = "{";
        for (const int weight : weights) {
            if (line.size() > 102) file << std::exchange(line, "") << '\n';
            line += std::to_string(weight) + ',';
        }
        file << line << "},\n";
    }
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

WeightsByRole read_weights(const std::string& path) {
    std::ifstream file(path);
    std::string skipped;
    WeightsByRole by_role{};
    for (engine::Weights& weights : by_role) {
        std::getline(file, skipped, '{');
        char mark = 0;
        for (int& weight : weights) file >> weight >> mark;
        if (!(file >> mark) || mark != '}')
            throw std::runtime_error(path + " holds no weights for this engine");
    }
    return by_role;
}

}  // namespace gomoku::bench
