gomoku_library(gomocup SOURCES piped_engine.cpp)
target_link_libraries(gomoku_gomocup PRIVATE Boost::headers Threads::Threads)
target_compile_definitions(gomoku_gomocup PRIVATE BOOST_PROCESS_USE_STD_FS)
# g++ 12 raises these falsely where Boost.Process assigns a list to a vector.
target_compile_options(gomoku_gomocup PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds -Wno-stringop-overread>)
