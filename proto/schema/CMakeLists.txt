gomoku_library(proto_shapes SOURCES shapes.cpp USES gomoku_proto)
gomoku_program(gomoku-schema SOURCES main.cpp USES gomoku_proto_shapes)
# Optimising them would take far longer than running them.
target_compile_options(gomoku_proto_shapes PRIVATE -O0)
target_compile_options(gomoku-schema PRIVATE -O0)
