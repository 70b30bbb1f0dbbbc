#include "common/gomocup/piped_engine.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

namespace gomoku::gomocup {
namespace {

constexpr std::chrono::seconds long_enough{60};

TEST(PipedEngine, PassesAnswersOnAndSkipsChatter) {
    PipedEngine engine("cat");
    EXPECT_EQ(engine.answer(std::chrono::milliseconds{1}), std::nullopt);
    EXPECT_FALSE(engine.is_gone());
    engine.send("MESSAGE thinking\n7,7\r\nOK\n");
    EXPECT_EQ(engine.answer(long_enough), "7,7");
    EXPECT_EQ(engine.answer(long_enough), "OK");
}

TEST(PipedEngine, OutlivesAnEngineThatHasGone) {
    PipedEngine engine("true");
    EXPECT_EQ(engine.answer(long_enough), std::nullopt);
    EXPECT_TRUE(engine.is_gone());
    engine.send("START 15\n");
    EXPECT_EQ(engine.answer(long_enough), std::nullopt);
}

TEST(PipedEngine, HandsNoOpenFileToTheEngine) {
    const int low = ::open("/dev/null", O_RDONLY);
    const int high = ::fcntl(low, F_DUPFD, 200);
    for (const int file : {low, high}) {
        PipedEngine engine("sh -c 'test -e /proc/$$/fd/" + std::to_string(file) +
                           " && echo ERROR || echo OK'");
        EXPECT_EQ(engine.answer(long_enough), "OK") << file;
        ::close(file);
    }
}

}  // namespace
}  // namespace gomoku::gomocup
