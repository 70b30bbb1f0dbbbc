#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/session/requests/response.hpp"

namespace gomoku::client {

class RequestQueue;

/// Each call must give a key that this player has never used.
using KeySource = std::function<std::string()>;

/// The requests in flight on a link. It numbers them, and hands each reply to the queue that awaits it.
class Requests {
public:
    explicit Requests(KeySource keys) : keys_(std::move(keys)) {}
    Requests(const Requests&) = delete;
    Requests& operator=(const Requests&) = delete;

    void link_up() { link_ = Link::Up; }
    /// Closes every queue. Each keeps what is safe to send again.
    void link_down();
    /// Nothing more is sent or read on this link, and the caller is asked for another.
    void abandon_link();
    bool has_link() const { return link_ != Link::Down; }
    bool wants_new_link() const { return link_ == Link::Abandoned; }

    void set_time(Millis now) { now_ = now; }
    Millis now() const { return now_; }
    /// Retries what the server put off, and abandons a link that leaves a request unanswered.
    void tick();
    /// Passes a reply on. An event is returned for the caller.
    std::optional<proto::Event> receive(std::string_view line);
    std::vector<std::string> take_outgoing();

    /// Sends a request whose answer does not matter.
    void send_and_forget(proto::RequestBody request);
    /// False if it has been sent already. A request that is taken back gets no response.
    bool take_back(Ticket ticket);
    bool is_idle() const;
    std::string new_key() { return keys_(); }

private:
    friend class RequestQueue;
    enum class Link : std::uint8_t { Down, Up, Abandoned };

    bool can_send() const { return link_ == Link::Up; }
    proto::RequestId send(proto::RequestBody request);
    RequestQueue* queue_awaiting(const proto::RequestId& id) const;

    KeySource keys_;
    std::vector<RequestQueue*> queues_;
    Link link_ = Link::Down;
    Millis now_{0};
    std::int64_t last_id_ = 0;
    Ticket last_ticket_ = 0;
    std::vector<std::string> outgoing_;
};

}  // namespace gomoku::client
