# An emulator cannot run a sanitizer.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(old_processors LABEL common)
endif()
