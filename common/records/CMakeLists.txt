gomoku_library(records
  SOURCES tree.cpp record.cpp cursor.cpp text.cpp notice.cpp decoding.cpp occasion.cpp read.cpp write.cpp
          formats/source.cpp formats/builder.cpp formats/sgf_scanner.cpp formats/sgf_values.cpp
          formats/sgf_reader.cpp formats/sgf_writer.cpp formats/psq_reader.cpp formats/renlib_reader.cpp
          formats/move_list_reader.cpp
  USES gomoku_rules)
# A code with no wording must fail every build.
target_compile_options(gomoku_records PRIVATE -Werror=switch)
