# PyTorch gains nothing from a sanitizer.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(training LABEL common)
  set_property(TEST training APPEND PROPERTY ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}")
endif()
