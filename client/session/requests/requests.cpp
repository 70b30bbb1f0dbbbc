#include "client/session/requests/requests.hpp"

#include <algorithm>
#include <utility>

#include "client/session/requests/request_queue.hpp"
#include "client/session/shown_text.hpp"
#include "proto/codec.hpp"

namespace gomoku::client {

void Requests::link_down() {
    link_ = Link::Down;
    outgoing_.clear();
    for (RequestQueue* queue : queues_) queue->on_link_down();
}

void Requests::abandon_link() {
    if (link_ == Link::Up) link_ = Link::Abandoned;
    outgoing_.clear();
}

void Requests::tick() {
    for (RequestQueue* queue : queues_) {
        if (queue->is_overdue()) abandon_link();
        queue->send_next();
    }
}

std::optional<proto::Event> Requests::receive(std::string_view line) {
    if (link_ != Link::Up) return std::nullopt;
    const auto request_with = [this](const proto::RequestId& id) {
        const RequestQueue* queue = queue_awaiting(id);
        return queue != nullptr ? &queue->waiting_.front().request : nullptr;
    };
    auto message = proto::decode_server_message(line, request_with);
    if (auto* event = std::get_if<proto::Event>(&message)) return std::move(*event);
    if (auto* reply = std::get_if<proto::Reply>(&message)) {
        clean(reply->body);
        if (RequestQueue* queue = queue_awaiting(reply->re)) queue->on_reply(std::move(reply->body));
    }
    // The line may have been a move, so nothing that is known can be relied on.
    if (std::holds_alternative<proto::Garbled>(message)) abandon_link();
    return std::nullopt;
}

std::vector<std::string> Requests::take_outgoing() {
    return std::exchange(outgoing_, {});
}

void Requests::send_and_forget(proto::RequestBody request) {
    if (can_send()) send(std::move(request));
}

bool Requests::take_back(Ticket ticket) {
    return std::ranges::any_of(queues_, [&](RequestQueue* queue) { return queue->take_back(ticket); });
}

bool Requests::is_idle() const {
    return std::ranges::all_of(queues_, &RequestQueue::empty);
}

proto::RequestId Requests::send(proto::RequestBody request) {
    proto::RequestId id = proto::RequestId::of(++last_id_);
    outgoing_.push_back(proto::encode(proto::Request{id, std::move(request)}));
    return id;
}

RequestQueue* Requests::queue_awaiting(const proto::RequestId& id) const {
    const auto found = std::ranges::find_if(queues_, [&](const auto* queue) { return queue->awaits(id); });
    return found == queues_.end() ? nullptr : *found;
}

}  // namespace gomoku::client
