find_package(Iconv REQUIRED)
pkg_check_modules(files_libraries REQUIRED IMPORTED_TARGET glib-2.0>=2.66 uchardet)

gomoku_library(files SOURCES encoding.cpp read_file.cpp save_file.cpp USES gomoku_records)
target_link_libraries(gomoku_files PRIVATE Iconv::Iconv PkgConfig::files_libraries)
