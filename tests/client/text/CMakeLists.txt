gomoku_test(client_text LABEL client SOURCES catalogue_test.cpp wording_test.cpp
            USES gomoku_client_text gomoku_files)

find_program(MSGFMT msgfmt REQUIRED)
foreach(language fr zh_CN)
  set(source "${PROJECT_SOURCE_DIR}/client/text/po/${language}.po")
  add_custom_command(OUTPUT ${language}.mo DEPENDS "${source}" COMMAND "${MSGFMT}" -o ${language}.mo "${source}")
  target_sources(client_text_test PRIVATE ${language}.mo)
endforeach()
target_compile_definitions(client_text_test PRIVATE CATALOGUES="${CMAKE_CURRENT_BINARY_DIR}")
