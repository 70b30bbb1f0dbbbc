gomoku_node_test(page LABEL page APART)

# It is short to read and long to run, so it must not start last.
if(TEST page.accessibility)
  set_tests_properties(page.accessibility PROPERTIES COST 100000)
endif()

if(TEST page.caddy)
  set_property(TEST page.caddy APPEND PROPERTY LABELS extra)
endif()
