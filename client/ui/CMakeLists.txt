pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET GLOBAL pangocairo)
pkg_check_modules(sfml REQUIRED IMPORTED_TARGET GLOBAL sfml-graphics>=2.5 sfml-window sfml-system)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET GLOBAL x11)

gomoku_library(client_ui
               SOURCES art.cpp board_view.cpp canvas.cpp exposure.cpp text.cpp text_field.cpp ui.cpp widgets.cpp
                       window.cpp
               USES gomoku_client_model PkgConfig::pangocairo PkgConfig::sfml PkgConfig::x11)
# Xlib's macros would leak into the other files.
set_source_files_properties(exposure.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
