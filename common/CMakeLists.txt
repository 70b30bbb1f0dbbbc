add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(records)
add_subdirectory(coach)
