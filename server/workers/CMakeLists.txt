gomoku_library(workers SOURCES search_pool.cpp password_worker.cpp USES gomoku_core Threads::Threads)
