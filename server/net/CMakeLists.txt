gomoku_library(net SOURCES certificate.cpp connection.cpp line_splitter.cpp line_transport.cpp listener.cpp
               network.cpp refusals.cpp responder.cpp scheduler.cpp send_queue.cpp socket_bio.cpp
               status_port.cpp stream.cpp tls_context.cpp
               USES gomoku_core gomoku_interfaces Boost::headers OpenSSL::SSL spdlog::spdlog Threads::Threads)
