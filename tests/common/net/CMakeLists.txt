gomoku_test(interfaces LABEL common SOURCES interfaces_test.cpp USES gomoku_interfaces)
