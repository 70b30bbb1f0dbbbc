#include "proto/discovery.hpp"

#include <gtest/gtest.h>

namespace gomoku::proto {
namespace {

TEST(Discovery, AnAnswerReadsBackTheSame) {
    const HostAnswer answer{"Wei \"伟\"", 65535, std::string(64, 'a')};
    EXPECT_EQ(decode_host_answer(encode(answer)), answer);
}

TEST(Discovery, NoAnswerIsLongerThanTheQueryThatItNeeds) {
    EXPECT_TRUE(is_discovery_query(discovery_query()));
    EXPECT_FALSE(is_discovery_query(R"({"type":"find_hosts"})"));
    EXPECT_LE(encode(HostAnswer{std::string(1000, '"'), 65535, std::string(64, 'a')}).size(),
              discovery_bytes);
}

TEST(Discovery, NonsenseIsNoAnswer) {
    for (const char* datagram :
         {"", "[]", "{}", R"({"type":"host"})", R"({"type":"host","name":"a","port":0})",
          R"({"type":"host","name":"a","port":65536})", R"({"type":"host","name":"a","port":1e999})",
          R"({"type":"host","name":"a","port":1,"fingerprint":"#"})"}) {
        EXPECT_FALSE(decode_host_answer(datagram)) << datagram;
    }
    EXPECT_EQ(decode_host_answer(R"({"type":"host","name":"a\u001b\u202eb","port":1})")->name, "ab");
}

}  // namespace
}  // namespace gomoku::proto
