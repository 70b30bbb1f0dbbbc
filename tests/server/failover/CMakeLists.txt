# It mostly waits, and the tests in ../cluster show a sanitizer the same code.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(failover LABEL server EXTRA test_short_run.py)
endif()
