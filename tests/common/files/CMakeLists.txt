gomoku_test(files LABEL common SOURCES encoding_test.cpp read_file_test.cpp save_file_test.cpp USES gomoku_files)
