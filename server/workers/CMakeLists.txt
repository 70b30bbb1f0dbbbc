gomoku_library(workers SOURCES search_pool.cpp search_schedule.cpp worker.cpp USES gomoku_core Threads::Threads)
