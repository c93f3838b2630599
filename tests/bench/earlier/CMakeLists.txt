# bench_scenes with the library of an earlier commit, whose files are in the folder EARLIER.
cmake_minimum_required(VERSION 3.25)
project(earlier CXX)
add_subdirectory("${EARLIER}" hitlab EXCLUDE_FROM_ALL)
add_executable(bench_scenes ../scenes.cpp)
target_link_libraries(bench_scenes PRIVATE hitlab::hitlab)
