# What `cmake --install` lays down, the two Debian packages that CPack makes of it, and the server's download.

include(GNUInstallDirs)

set(packaging "${PROJECT_SOURCE_DIR}/cmake/packaging")
set(manual "${PROJECT_SOURCE_DIR}/docs/man")

install(TARGETS gomoku-server gomoku-thinker COMPONENT server)
install(FILES "${manual}/gomoku-server.6" "${manual}/gomoku-thinker.6"
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT server)
install(FILES "${packaging}/gomoku-server.service" DESTINATION lib/systemd/system COMPONENT server)
install(FILES docs/server.md docs/hosting.md docs/cluster.md docs/page.md docs/protocol.md proto/schema.json
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gomoku-server" COMPONENT server)
install(DIRECTORY docs/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gomoku-server" COMPONENT server)

install(TARGETS gomoku-cli pbrain-gomoku COMPONENT client)
install(FILES "${manual}/gomoku-cli.6" "${manual}/pbrain-gomoku.6"
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT client)

if(GOMOKU_WINDOW)
  install(TARGETS gomoku-client COMPONENT client)
  install(FILES "${manual}/gomoku-client.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT client)
  install(FILES "${packaging}/gomoku.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications"
          COMPONENT client)
  install(FILES client/desktop/assets/gomoku.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
          COMPONENT client)
  install(FILES docs/client.md docs/club.md docs/coach.md docs/study.md docs/files.md docs/rules.md docs/engine.md
          DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gomoku-client" COMPONENT client)
endif()

add_library(builtin-lookup MODULE "${packaging}/download/builtin_lookup.cpp")
set_target_properties(builtin-lookup PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_custom_target(download VERBATIM DEPENDS gomoku-server builtin-lookup
                  COMMAND "${packaging}/download/make.sh" "${PROJECT_BINARY_DIR}/bin" "${PROJECT_BINARY_DIR}/packages")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gomoku)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five in a row over the network")
set(CPACK_PACKAGE_CONTACT "Gomoku maintainers" CACHE STRING "The packages' Maintainer field")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The window, the engine and the terminal tool.")
# What is loaded at run time, which dpkg-shlibdeps can't see.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "ca-certificates, libgl1-mesa-dri, fonts-inter, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme")
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS xdg-desktop-portal)

set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, with a systemd unit. It needs no graphics.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${packaging}/postinst;${packaging}/prerm")

include(CPack)
