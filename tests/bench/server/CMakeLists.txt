if(NOT GOMOKU_SANITIZE)
  gomoku_program(gomoku-load SOURCES load_generator.cpp USES gomoku_proto Boost::headers CLI11::CLI11 OpenSSL::SSL
                 Threads::Threads)
  gomoku_program(gomoku-skip-time SOURCES skip_time.cpp USES gomoku_store)
endif()
