#include "client/text/long_text.hpp"

#include "client/text/tr.hpp"
#include "common/records/text.hpp"

namespace gomoku::client {
namespace {

// All in characters.
constexpr int longest_text = 20'000;
constexpr int longest_paragraph = 1000;
constexpr int longest_word = 30;
constexpr std::string_view zero_width_space = "\u200B";

}  // namespace

std::string fit_to_lay_out(std::string_view text) {
    std::string fit;
    int whole = 0;
    int paragraph = 0;
    int word = 0;
    while (!text.empty()) {
        if (++whole > longest_text)
            return fit + "…\n\n" + tr("The rest is too long to show. Saving as SGF keeps it.");
        if (paragraph >= longest_paragraph && (word == 0 || word >= longest_word)) {
            fit += '\n';
            paragraph = word = 0;
        } else if (word >= longest_word) {
            fit += zero_width_space;
            word = 0;
        }
        const std::string_view before = text;
        const char32_t c = records::take_character(text);
        paragraph = c == '\n' ? 0 : paragraph + 1;
        word = c == '\n' || c == ' ' ? 0 : word + 1;
        fit += before.substr(0, before.size() - text.size());
    }
    return fit;
}

}  // namespace gomoku::client
