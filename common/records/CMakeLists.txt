find_package(Iconv REQUIRED)

gomoku_library(records
  SOURCES tree.cpp record.cpp cursor.cpp text.cpp encoding.cpp source.cpp builder.cpp read.cpp sgf_scanner.cpp
          sgf_values.cpp sgf_reader.cpp psq_reader.cpp renlib_reader.cpp move_list_reader.cpp write.cpp
          sgf_writer.cpp save_file.cpp
  USES gomoku_rules fmt::fmt PkgConfig::utf8proc Iconv::Iconv)
