#include "server/net/send_queue.hpp"

#include <gtest/gtest.h>

#include <random>

namespace gomoku::server {
namespace {

TEST(SendQueue, GivesTheBytesInOrderHoweverTheyAreTaken) {
    std::mt19937 random(1);
    SendQueue queue;
    std::string expected;
    for (int step = 0; step < 5000; ++step) {
        if (random() % 2 == 0) {
            std::string text(random() % 20, ' ');
            for (char& letter : text) letter = static_cast<char>('a' + random() % 26);
            expected += text;
            queue.push(std::make_shared<const std::string>(text));
        } else {
            std::string front(1 + random() % 80, ' ');
            const std::size_t length = queue.copy_to(front);
            ASSERT_EQ(front.substr(0, length), expected.substr(0, front.size()));
            const std::size_t sent = random() % (length + 1);
            queue.drop(sent);
            expected.erase(0, sent);
        }
        ASSERT_EQ(queue.bytes(), expected.size());
    }
}

TEST(SendQueue, SharesATextAndLetsGoOfItOnceSent) {
    const auto text = std::make_shared<const std::string>("one\ntwo\n");
    SendQueue queue;
    queue.push(text);
    queue.drop(text->size() - 1);
    EXPECT_EQ(text.use_count(), 2);
    queue.drop(1);
    EXPECT_EQ(text.use_count(), 1);
    EXPECT_TRUE(queue.empty());
}

}  // namespace
}  // namespace gomoku::server
