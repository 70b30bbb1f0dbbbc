gomoku_test(training LABEL common SOURCES training_test.cpp USES gomoku_training)
# Under a sanitizer, even a small training takes minutes.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(training LABEL common)
endif()
