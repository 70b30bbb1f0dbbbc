gomoku_library(proto SOURCES codec.cpp discovery.cpp ids.cpp state.cpp text.cpp
               USES gomoku_rules nlohmann_json::nlohmann_json PkgConfig::utf8proc)
