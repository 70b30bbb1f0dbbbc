# A sanitizer's server is not one to hand out.
if(NOT GOMOKU_SANITIZE)
  gomoku_pytest(install LABEL install EXTRA test_download.py)
endif()
