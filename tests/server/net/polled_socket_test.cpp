#include "server/net/stream/polled_socket.hpp"

#include <gtest/gtest.h>

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

namespace gomoku::server {
namespace {

class Polling : public ::testing::Test {
protected:
    Socket connected() {
        asio::ip::tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
        peer.connect(acceptor.local_endpoint());
        Socket accepted(io.get_executor());
        acceptor.accept(accepted);
        accepted.non_blocking(true);
        return accepted;
    }

    /// What one read gives once the socket says that it has input.
    std::string read(std::size_t most) {
        bool ready = false;
        socket.await_input([&] { ready = true; });
        while (!ready && io.run_one_for(std::chrono::seconds(30)) > 0) {
        }
        EXPECT_TRUE(ready);
        std::string text(most, ' ');
        text.resize(socket.receive(asio::buffer(text), error));
        return text;
    }

    asio::io_context io;
    Scheduler scheduler{[this] { asio::post(io, [this] { scheduler.run_turn(); }); }};
    Poller poller{io, scheduler};
    Socket peer{io.get_executor()};
    PolledSocket socket{connected(), poller};
    IoError error;
};

TEST_F(Polling, WhatOneReadLeavesIsReadWithNoFurtherInput) {
    asio::write(peer, asio::buffer("abcde", 5));
    EXPECT_EQ(read(3), "abc");
    EXPECT_EQ(read(3), "de");
}

TEST_F(Polling, AnEndThatComesWithTheLastBytesIsSeen) {
    asio::write(peer, asio::buffer("ab", 2));
    peer.close();
    EXPECT_EQ(read(3), "ab");
    EXPECT_EQ(read(3), "");
    EXPECT_EQ(error, asio::error::eof);
}

TEST_F(Polling, ClosingCallsThoseWhoWaitAndNoneWakesAnother) {
    const std::string block(1 << 20, 'x');
    while (!error) socket.send(asio::buffer(block), error);
    int called = 0;
    socket.await_input([&] { ++called; });
    socket.await_room([&] { ++called; });
    socket.await_room([&] { ++called; });
    scheduler.run_turn();
    EXPECT_EQ(called, 0);
    socket.close();
    io.poll();
    EXPECT_EQ(called, 3);
}

}  // namespace
}  // namespace gomoku::server
