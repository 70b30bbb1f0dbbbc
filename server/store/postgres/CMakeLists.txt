pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)

gomoku_library(postgres
  SOURCES check.cpp connection.cpp copy.cpp database_url.cpp dialect.cpp postgres_store.cpp read_pool.cpp
          referee_lock.cpp schema.cpp standby.cpp
  USES gomoku_store PkgConfig::libpq PkgConfig::utf8proc)
