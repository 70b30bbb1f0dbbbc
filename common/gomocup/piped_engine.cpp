#include "common/gomocup/piped_engine.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <thread>

namespace gomoku::gomocup {
namespace {

constexpr std::size_t longest_line = 65536;

bool is_answer(const std::string& line) {
    // Chatter can spill over into lines that start like a number.
    const bool point =
        line.find(',') != std::string::npos && line.find_first_not_of("0123456789-, ") == std::string::npos;
    return point || line.starts_with("OK") || line.starts_with("ERROR") || line.starts_with("UNKNOWN");
}

bool is_running(pid_t process) {
    std::error_code no_such_folder;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task", no_such_folder)) {
        std::string status;
        std::getline(std::ifstream(thread.path() / "stat"), status);
        if (status.find(") R ") != std::string::npos) return true;
    }
    return false;
}

}  // namespace

PipedEngine::PipedEngine(const std::string& command) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "socketpair");
    }
    const std::string script = "exec " + command;
    process_ = fork();
    if (process_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (process_ == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close_range(STDERR_FILENO + 1, ~0U, 0);
        setpgid(0, 0);  // So that what it starts can be ended with it.
        execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
        _exit(127);
    }
    close(ends[1]);
    socket_ = ends[0];
}

PipedEngine::~PipedEngine() {
    send("END\n");
    // This returns as soon as the engine closes its end.
    answer(std::chrono::milliseconds{200});
    for (const pid_t target : {-process_, process_}) kill(target, SIGKILL);
    waitpid(process_, nullptr, 0);
    close(socket_);
}

void PipedEngine::send(const std::string& lines) const {
    // An engine that has gone, or stopped reading, shows by not answering.
    ::send(socket_, lines.data(), lines.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::optional<std::string> PipedEngine::answer(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (true) {
        for (auto end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n')) {
            std::string line = unread_.substr(0, std::min(end, unread_.find('\r')));
            unread_.erase(0, end + 1);
            if (is_answer(line)) return line;
        }
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        pollfd readable{socket_, POLLIN, 0};
        if (left.count() <= 0 || poll(&readable, 1, static_cast<int>(left.count())) <= 0) return std::nullopt;
        std::array<char, 4096> bytes{};
        const ssize_t count = read(socket_, bytes.data(), bytes.size());
        gone_ = count <= 0;
        if (gone_) return std::nullopt;
        if (unread_.size() > longest_line) unread_ = "MESSAGE ";
        unread_.append(bytes.data(), count);
    }
}

void PipedEngine::let_settle() const {
    constexpr int most_looks = 100;
    for (int look = 0; look < most_looks && (look == 0 || is_running(process_)); ++look) {
        std::this_thread::sleep_for(std::chrono::microseconds{500});
    }
}

std::chrono::nanoseconds PipedEngine::cpu_time() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process_, &clock) != 0 || clock_gettime(clock, &time) != 0) return {};
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

}  // namespace gomoku::gomocup
