// Searches as the window does, and prints a line for each host as it answers, until its input ends.
#include <poll.h>

#include <iostream>

#include "client/net/discovery.hpp"

int main() {
    constexpr int pause_ms = 10;
    gomoku::client::net::Discovery discovery("");
    pollfd input{.fd = 0, .events = POLLIN};
    for (std::size_t printed = 0; poll(&input, 1, pause_ms) == 0;) {
        for (const auto& found = discovery.poll(); printed < found.size(); ++printed) {
            const auto& [address, answer] = found[printed];
            std::cout << address << ':' << answer.port << ' ' << answer.name << '\n' << std::flush;
        }
    }
}
