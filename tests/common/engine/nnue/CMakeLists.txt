# An emulator cannot run a sanitizer.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(nnue LABEL common EXTRA test_other_processors.py)
  # That test builds it for ARM. Here it only meets the warnings and the linter.
  add_library(compare_kernels OBJECT)
  _gomoku_configure(compare_kernels SOURCES compare_kernels.cpp USES gomoku_engine)
endif()
