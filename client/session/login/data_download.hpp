#pragma once

#include <string>

#include "client/session/listeners.hpp"
#include "client/session/requests/request_queue.hpp"

namespace gomoku::client {

/// Fetches all that the server keeps about the player, piece by piece. It waits out the server's limits and
/// lost links, and hands over only a whole document.
class DataDownload {
public:
    using OnEnd = std::function<void(const Response<std::string>&)>;

    /// A longer document ends with `too_long`.
    static constexpr std::size_t most_bytes = std::size_t{256} << 20;

    DataDownload(Requests& requests, Listeners& listeners) : listeners_(listeners), pieces_(requests) {}

    /// Cancels any download that is under way.
    void start(OnEnd on_end);
    /// Its callback is not called.
    void cancel();
    std::size_t bytes_so_far() const { return text_.size(); }

    void on_welcome(bool as_another_player);

private:
    void ask_for(std::optional<std::string> cursor);
    void take(const Response<proto::reply::DataPiece>& response);
    void end(Response<std::string> outcome);

    Listeners& listeners_;
    RequestQueue pieces_;
    std::string text_;
    OnEnd on_end_;
};

}  // namespace gomoku::client
