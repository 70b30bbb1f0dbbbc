add_subdirectory(cli)
add_subdirectory(model)
add_subdirectory(net)
