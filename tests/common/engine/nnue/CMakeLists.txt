# An emulator cannot run a sanitizer.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(nnue LABEL common EXTRA test_old_processors.py)
endif()
