add_subdirectory(rules)
add_subdirectory(engine)
