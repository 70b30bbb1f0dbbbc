#include "server/core/journal.hpp"

#include <ranges>
#include <utility>

#include "proto/codec.hpp"

namespace gomoku::server {

Line line_of(const proto::Reply& reply) {
    return std::make_shared<const std::string>(proto::encode(reply));
}

Line line_of(const proto::Event& event) {
    return std::make_shared<const std::string>(proto::encode(event));
}

Error store_unavailable() {
    return {ErrorCode::Unavailable, "the server cannot use its disk just now; nothing was changed",
            Millis{1000}};
}

void Journal::emit(Effect effect) {
    open_.bytes += sizeof(Held);
    if (const auto* send = std::get_if<effect::Send>(&effect)) open_.bytes += send->line->size();
    open_.held.push_back({std::move(effect)});
}

void Journal::emit_regardless(Effect effect) {
    emit(std::move(effect));
    open_.held.back().regardless = true;
}

std::size_t Journal::reserve_reply(ConnectionId to, const proto::RequestId& id) {
    open_.held.push_back({effect::Send{to}, id});
    return open_.held.size() - 1;
}

void Journal::fill_reply(std::size_t place, proto::ReplyBody body) {
    Held& held = open_.held[place];
    Line line = line_of(proto::Reply{*held.reply_to, std::move(body)});
    open_.bytes += sizeof(Held) + line->size();
    std::get<effect::Send>(*held.effect).line = std::move(line);
}

Journal::Stage Journal::close_open_stage() {
    return std::exchange(open_, Stage{.number = open_.number + 1});
}

std::optional<Batch> Journal::begin_commit() {
    if (committing_ || open_.writes.empty()) return std::nullopt;
    committing_ = close_open_stage();
    return std::move(committing_->writes);
}

void Journal::release(Stage stage) {
    for (Held& held : stage.held) {
        if (held.effect) ready_.push_back(std::move(*held.effect));
    }
    for (const auto& step : stage.next_steps) step();
}

void Journal::committed() {
    is_failing_ = false;
    release(*std::exchange(committing_, std::nullopt));
}

void Journal::abandon(Stage& stage) {
    for (Held& held : stage.held) {
        if (held.reply_to) {
            std::get<effect::Send>(*held.effect).line =
                line_of(proto::Reply{*held.reply_to, store_unavailable()});
        }
        if (held.reply_to || held.regardless) ready_.push_back(std::move(*held.effect));
    }
}

void Journal::commit_failed() {
    is_failing_ = true;
    Stage failed = std::move(*committing_);
    committing_.reset();
    Stage built_on_it = close_open_stage();
    abandon(failed);
    abandon(built_on_it);
    for (const Stage* stage : {&built_on_it, &failed}) {
        for (const auto& undo : stage->undo | std::views::reverse) undo();
    }
}

void Journal::release_if_idle() {
    if (!committing_ && open_.writes.empty()) release(close_open_stage());
}

}  // namespace gomoku::server
