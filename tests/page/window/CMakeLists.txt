if(GOMOKU_WINDOW)
  gomoku_node_test(page LABEL page APART)
endif()
