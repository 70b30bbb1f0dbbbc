find_package(rapidcheck REQUIRED)

gomoku_test(records LABEL common
  SOURCES sgf_test.cpp psq_test.cpp renlib_test.cpp move_list_test.cpp encoding_test.cpp read_test.cpp
          write_test.cpp cursor_test.cpp public_files_test.cpp
  USES gomoku_records rapidcheck)
