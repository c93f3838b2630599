# A project of its own, since everything in it is built by Clang with the fuzzer's instrumentation. See ./run here.
cmake_minimum_required(VERSION 3.25)
project(hitlab_fuzz LANGUAGES C CXX)

set(CMAKE_CXX_FLAGS "-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all")
set(CMAKE_C_FLAGS "-O2 -fsanitize=fuzzer-no-link,address")
add_subdirectory(../.. hitlab EXCLUDE_FROM_ALL)

add_executable(fuzz main.cpp)
target_link_libraries(fuzz PRIVATE hitlab_io_scene hitlab_io_project hitlab_io_level hitlab_io_system)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
