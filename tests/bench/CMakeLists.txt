# The contenders that tests/bench/run builds and starts.
function(hitlab_contender name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  hitlab_settings(${name})
  target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  if(EMSCRIPTEN)
    target_link_options(${name} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH
                                        -sSTACK_SIZE=4MB --profiling-funcs)
  endif()
endfunction()

hitlab_contender(bench_ticks ticks.cpp)
target_link_libraries(bench_ticks PRIVATE hitlab_io_system)
hitlab_contender(bench_scenes scenes.cpp)
target_link_libraries(bench_scenes PRIVATE hitlab_io_scene hitlab_core_sim)
hitlab_contender(bench_queries queries.cpp)
target_link_libraries(bench_queries PRIVATE hitlab_core_analysis)

if(NOT EMSCRIPTEN)
  hitlab_contender(bench_peers peers/main.cpp peers/box2d.cpp peers/cgal.cpp peers/chipmunk.cpp peers/spinners.cpp)
  target_link_libraries(bench_peers PRIVATE hitlab_io_scene) # only to read a scene
  target_compile_options(bench_peers PRIVATE -O3)
  find_path(HITLAB_CGAL_INCLUDE CGAL/box_intersection_d.h)
  find_library(HITLAB_CHIPMUNK NAMES libchipmunk.a chipmunk)
  find_library(HITLAB_BOX2D box2d)
  # Without the peers their sources are empty, so that the linters can still read them.
  if(HITLAB_CGAL_INCLUDE AND HITLAB_CHIPMUNK AND HITLAB_BOX2D)
    target_compile_definitions(bench_peers PRIVATE HITLAB_HAS_PEERS)
    target_link_libraries(bench_peers PRIVATE ${HITLAB_CHIPMUNK} ${HITLAB_BOX2D})
  endif()
endif()
