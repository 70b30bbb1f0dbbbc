#pragma once

#include <boost/asio/buffer.hpp>
#include <boost/asio/execution/blocking.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/role.hpp>
#include <memory>
#include <string>
#include <vector>

#include "server/net/asio.hpp"

namespace gomoku::server {

/// A stream for Beast with no socket behind it. It reads what it was given and writes to a string, and its
/// operations go on only in step(). So its owner decides when the network is touched, and whose turn it is.
class MemoryStream {
public:
    using executor_type = asio::io_context::executor_type;  // NOLINT(readability-identifier-naming)

    /// A handler that is bound to this runs in step(), and never from the event loop.
    struct Steps {
        template <class Task>
        void execute(Task task) const {
            stream->ready_.push_back(hold(std::move(task)));
        }
        static constexpr auto query(asio::execution::blocking_t /*property*/) {
            return asio::execution::blocking_t::never;
        }
        bool operator==(const Steps&) const = default;

        MemoryStream* stream;
    };

    explicit MemoryStream(const executor_type& executor) : executor_(executor) {}

    executor_type get_executor() const { return executor_; }
    /// The bytes must last until step() returns false, or others are given.
    void set_input(std::string_view bytes) { input_ = asio::buffer(bytes); }
    std::string& output() { return output_; }

    /// Takes one operation further. False if none can go on without more input.
    bool step() {
        std::unique_ptr<Step> next;
        if (!ready_.empty()) {
            next = std::move(ready_.front());
            ready_.erase(ready_.begin());
        } else if (input_.size() != 0) {
            next = std::move(reader_);
        }
        if (next) next->run();
        return next != nullptr;
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler handler) {
        reader_ = hold([this, buffers, then = std::move(handler)]() mutable {
            const std::size_t length = asio::buffer_copy(buffers, input_);
            input_ += length;
            then(IoError{}, length);
        });
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler handler) {
        Steps{this}.execute(
            boost::beast::bind_front_handler(std::move(handler), IoError{}, write_some(buffers)));
    }

    template <class Buffers>
    std::size_t write_some(const Buffers& buffers, IoError& error) {
        error = {};
        return write_some(buffers);
    }

    template <class Buffers>
    std::size_t write_some(const Buffers& buffers) {
        const std::size_t before = output_.size();
        output_.resize(before + asio::buffer_size(buffers));
        return asio::buffer_copy(asio::buffer(output_) + before, buffers);
    }

    /// Nothing can wait here, so for a call that would, the input has ended.
    template <class Buffers>
    std::size_t read_some(const Buffers& /*buffers*/, IoError& error) {
        error = asio::error::eof;
        return 0;
    }

    /// Beast asks for this to be declared, and never calls it.
    template <class Buffers>
    std::size_t read_some(const Buffers& buffers);

    // Ending the link is left to the owner.
    friend void beast_close_socket(MemoryStream& /*stream*/) {}
    friend void teardown(boost::beast::role_type /*role*/, MemoryStream& /*stream*/, IoError& error) {
        error = {};
    }
    template <class Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, MemoryStream& stream, Handler&& handler) {
        Steps{&stream}.execute(boost::beast::bind_front_handler(std::forward<Handler>(handler), IoError{}));
    }

private:
    /// Beast's handlers can't be copied, which std::function would need.
    struct Step {
        virtual ~Step() = default;
        virtual void run() = 0;
    };

    template <class Task>
    static std::unique_ptr<Step> hold(Task task) {
        struct Held final : Step {
            explicit Held(Task&& given) : held(std::move(given)) {}
            void run() override { held(); }
            Task held;
        };
        return std::make_unique<Held>(std::move(task));
    }

    executor_type executor_;
    asio::const_buffer input_;
    std::string output_;
    std::unique_ptr<Step> reader_;
    std::vector<std::unique_ptr<Step>> ready_;
};

}  // namespace gomoku::server
