find_package(ZLIB REQUIRED)
gomoku_library(preview SOURCES board_picture.cpp canvas.cpp link_tags.cpp pictures.cpp png.cpp
               USES gomoku_core gomoku_workers OpenSSL::Crypto ZLIB::ZLIB)
