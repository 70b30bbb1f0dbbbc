pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
find_library(natpmp_library natpmp REQUIRED)

gomoku_library(reach SOURCES diagnosis.cpp nat_pmp_router.cpp port_keeper.cpp port_opener.cpp site.cpp upnp_router.cpp
               USES gomoku_interfaces PkgConfig::miniupnpc "${natpmp_library}" Threads::Threads)
