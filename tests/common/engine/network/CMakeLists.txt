# PyTorch gains nothing from a sanitizer, and an emulator cannot run one.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(network LABEL common)
  set_property(TEST network APPEND PROPERTY ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}")
endif()
