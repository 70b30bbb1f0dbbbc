if(GOMOKU_WINDOW)
  gomoku_pytest(e2e LABEL e2e EXTRA test_internet.py test_portal.py test_proxy.py)
endif()
