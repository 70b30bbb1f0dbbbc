add_subdirectory(cli)
add_subdirectory(pbrain)
# These are for developers. Without the tests they are built only by name.
if(NOT GOMOKU_TESTS)
  set(only_by_name EXCLUDE_FROM_ALL)
endif()
add_subdirectory(engine-bench ${only_by_name})
add_subdirectory(make-puzzles ${only_by_name})
add_subdirectory(training ${only_by_name})
