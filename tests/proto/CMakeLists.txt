gomoku_test(proto LABEL proto SOURCES codec_test.cpp descriptions_test.cpp discovery_test.cpp text_test.cpp
            USES gomoku_proto_shapes)
target_compile_definitions(proto_test PRIVATE GOMOKU_PROTOCOL_PAGE="${PROJECT_SOURCE_DIR}/docs/protocol.md")
gomoku_pytest(schema LABEL proto)
gomoku_fuzzer(protocol SOURCES protocol_fuzzer.cpp USES gomoku_postgres)
