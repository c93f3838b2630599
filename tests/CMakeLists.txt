if(NOT EMSCRIPTEN)
  find_package(Catch2 3 QUIET)
  if(Catch2_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # conda-forge builds Catch2 against a newer C++ library, which lies beside it and is the one loaded.
    target_link_options(Catch2::Catch2 INTERFACE LINKER:--allow-shlib-undefined)
  elseif(NOT Catch2_FOUND)
    hitlab_sources(catch2 src/catch2/catch_all.hpp https://github.com/catchorg/Catch2 v3.8.1)
    add_subdirectory("${HITLAB_CATCH2_DIR}" catch2 EXCLUDE_FROM_ALL SYSTEM)
  endif()

  # One program a layer: tests/unit/NAME/*.cpp tests src/NAME.
  file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unit" unit/*)
  foreach(layer IN LISTS folders)
    if(TARGET hitlab_${layer})
      file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
      add_executable(test_${layer} ${sources})
      hitlab_settings(test_${layer})
      target_include_directories(test_${layer} PRIVATE unit)
      target_compile_definitions(test_${layer} PRIVATE "HITLAB_FIXTURES=\"tests/fixtures\"")
      target_compile_options(test_${layer} PRIVATE -O0)  # the code under test is optimised; its tests build faster so
      target_link_libraries(test_${layer} PRIVATE hitlab_${layer} hitlab_json Catch2::Catch2WithMain)
      add_test(NAME ${layer} COMMAND test_${layer} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    endif()
  endforeach()
endif()

add_subdirectory(bench)
