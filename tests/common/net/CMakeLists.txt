gomoku_test(interfaces LABEL common SOURCES interfaces_test.cpp own_addresses_test.cpp USES gomoku_interfaces)
