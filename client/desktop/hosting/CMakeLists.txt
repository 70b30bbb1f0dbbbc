gomoku_library(client_hosting SOURCES internet_hosting.cpp invitations.cpp
               USES gomoku_client_storage gomoku_interfaces)
