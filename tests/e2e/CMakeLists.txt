if(GOMOKU_WINDOW)
  gomoku_pytest(e2e LABEL e2e EXTRA test_portal.py)
endif()
