#include "client/session/login/data_download.hpp"

#include <utility>

namespace gomoku::client {

void DataDownload::start(OnEnd on_end) {
    cancel();
    on_end_ = std::move(on_end);
    ask_for(std::nullopt);
}

void DataDownload::cancel() {
    pieces_.clear();
    text_ = std::string();
    on_end_ = nullptr;
}

void DataDownload::on_welcome(bool as_another_player) {
    if (as_another_player) pieces_.fail_all();
    pieces_.open();
}

void DataDownload::ask_for(std::optional<std::string> cursor) {
    pieces_.send(
        proto::request::ExportData{std::move(cursor)}, [this](const auto& response) { take(response); },
        Retry::IfRateLimited);
}

void DataDownload::take(const Response<proto::reply::DataPiece>& response) {
    // A cursor does not outlast a restart of the server.
    if (!response.reply && response.error == proto::ErrorCode::Stale && !text_.empty()) {
        text_.clear();
        return ask_for(std::nullopt);
    }
    if (!response.reply) return end({.error = response.error});
    if (text_.size() + response.reply->text.size() > most_bytes)
        return end({.error = proto::ErrorCode::TooLong});
    text_ += response.reply->text;
    response.reply->cursor ? ask_for(response.reply->cursor) : end({.reply = std::move(text_)});
}

void DataDownload::end(Response<std::string> outcome) {
    listeners_.call_later([on_end = std::move(on_end_), outcome = std::move(outcome)] { on_end(outcome); });
    cancel();
}

}  // namespace gomoku::client
