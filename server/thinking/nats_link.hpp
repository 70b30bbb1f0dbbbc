#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "server/thinking/messages.hpp"
#include "server/thinking/nats_settings.hpp"
#include "server/workers/worker.hpp"

namespace gomoku::server::thinking {

/// Keeps a connection to NATS, on threads of its own, and makes a new one whenever that fails. Messages may
/// be lost. The log has each change of its state, and never the URL's secrets.
class NatsLink {
public:
    struct Subjects {
        std::string urgent;  ///< Its messages are passed on at once, and the other's within 50 ms.
        std::string urgent_group;
        std::string other;
    };
    using Listener = std::function<void(const Message&)>;

    /// Throws std::runtime_error for a URL or a file that can't be used. It does not connect yet.
    explicit NatsLink(const NatsSettings& settings);
    ~NatsLink();

    void listen(Subjects subjects, Listener listener);
    /// Never waits. Any thread may call it.
    void publish(Message message);
    void stop_listening();
    /// Waits until what has been published is sent, for a second at most.
    void flush();

private:
    class Options;
    class Session;

    void keep_connected(const Subjects& subjects, const Listener& listener, const std::stop_token& stop);
    std::shared_ptr<Session> session();

    std::unique_ptr<Options> options_;
    std::mutex mutex_;
    std::shared_ptr<Session> session_;
    std::atomic<int> unsent_ = 0;
    Worker sender_;
    std::jthread thread_;
};

}  // namespace gomoku::server::thinking
