pkg_check_modules(libnats REQUIRED IMPORTED_TARGET libnats)

gomoku_library(thinking SOURCES dispatcher.cpp messages.cpp nats_link.cpp remote_searches.cpp thinker.cpp
               USES gomoku_workers Boost::url PkgConfig::libnats spdlog::spdlog)
