gomoku_library(workers SOURCES search_pool.cpp worker.cpp USES gomoku_core Threads::Threads)
