gomoku_library(records SOURCES tree.cpp record.cpp cursor.cpp save_file.cpp USES gomoku_rules)
