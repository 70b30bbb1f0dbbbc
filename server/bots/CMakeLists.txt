gomoku_library(bots SOURCES search_pool.cpp USES gomoku_core Threads::Threads)
