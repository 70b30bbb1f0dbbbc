# PyTorch gains nothing from a sanitizer.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(training LABEL common EXTRA test_training.py)
endif()
