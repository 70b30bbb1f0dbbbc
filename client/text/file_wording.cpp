#include "client/text/file_wording.hpp"

#include "client/text/tr.hpp"

namespace gomoku::client {

std::string file_message(const records::Notice& notice) {
    return records::worded(notice, tr<std::string, std::string, std::string>);
}

std::string file_message(std::error_code error) {
    return file_message(records::system_notice(error));
}

std::string file_messages(const std::vector<records::Notice>& notices) {
    std::string text;
    for (const records::Notice& notice : notices)
        text.append(text.empty() ? "" : "\n").append(file_message(notice));
    return text;
}

std::string keeps_trying_text() {
    return tr("Gomoku will keep trying, and nothing is lost while this window stays open.");
}

}  // namespace gomoku::client
