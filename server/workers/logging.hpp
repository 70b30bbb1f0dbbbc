#pragma once

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace gomoku::server {

/// Logs to standard error from a thread of its own.
inline void start_logging(bool verbose) {
    // A log that nobody reads must drop lines, not hold up the games.
    constexpr std::size_t queued_lines = 1024;
    spdlog::init_thread_pool(queued_lines, 1);
    spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server"));
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
    spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::info);
}

}  // namespace gomoku::server
