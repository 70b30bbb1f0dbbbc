gomoku_test(proto LABEL proto SOURCES codec_test.cpp discovery_test.cpp text_test.cpp USES gomoku_proto)
gomoku_fuzzer(protocol SOURCES protocol_fuzzer.cpp USES gomoku_store)
