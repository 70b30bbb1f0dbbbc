find_package(ZLIB REQUIRED)
gomoku_library(net SOURCES certificate.cpp connection.cpp endpoints.cpp line_splitter.cpp line_transport.cpp
               listener.cpp network.cpp refusals.cpp responder.cpp send_queue.cpp standby_ports.cpp
               status_port.cpp visitors.cpp
               http/answers.cpp http/gzip_splice.cpp http/http_transport.cpp http/message.cpp http/origins.cpp
               http/pages.cpp http/preview_asks.cpp http/site.cpp http/websocket_codec.cpp
               http/websocket_transport.cpp
               proxies/ip_address.cpp proxies/keep_alive.cpp proxies/peer.cpp proxies/proxy_header.cpp
               proxies/proxy_header_transport.cpp proxies/proxy_warnings.cpp proxies/trusted_proxies.cpp
               stream/polled_socket.cpp stream/poller.cpp stream/scheduler.cpp stream/socket_bio.cpp
               stream/stream.cpp stream/tls_context.cpp
               USES gomoku_core gomoku_interfaces gomoku_preview Boost::headers OpenSSL::SSL spdlog::spdlog
                    Threads::Threads ZLIB::ZLIB)
