gomoku_library(gomocup SOURCES piped_engine.cpp)
target_link_libraries(gomoku_gomocup PRIVATE Boost::headers Threads::Threads)
target_compile_definitions(gomoku_gomocup PRIVATE BOOST_PROCESS_USE_STD_FS)
