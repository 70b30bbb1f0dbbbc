# The programs carry their assets inside, so they work wherever they are installed.
find_program(MSGFMT msgfmt REQUIRED)

# Writes a file's bytes as a list for assets.cpp to include. It is done while configuring, so that the linter
# needs no build.
function(embed source name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  set(file "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
  if(source MATCHES "[.]po$")
    execute_process(COMMAND "${MSGFMT}" --no-hash -o "${CMAKE_CURRENT_BINARY_DIR}/${name}.mo" "${file}"
                    COMMAND_ERROR_IS_FATAL ANY)
    set(file "${CMAKE_CURRENT_BINARY_DIR}/${name}.mo")
  endif()
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(CONFIGURE OUTPUT "${name}.inc" CONTENT "${bytes}\n")
endfunction()

embed(../../text/po/fr.po fr)
embed(../../text/po/zh_CN.po zh_CN)
embed(puzzles.txt puzzles)

target_sources(gomoku_client_screens PRIVATE assets.cpp)
target_include_directories(gomoku_client_screens PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
