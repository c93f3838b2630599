if(NOT EMSCRIPTEN)
  find_package(Catch2 3 QUIET)
  if(Catch2_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # conda-forge builds Catch2 against a newer C++ library, which lies beside it and is the one loaded.
    target_link_options(Catch2::Catch2 INTERFACE LINKER:--allow-shlib-undefined)
  elseif(NOT Catch2_FOUND)
    hitlab_sources(catch2 VERSION 3.7.1 DEBIAN catch2 trixie
      UPSTREAM https://github.com/catchorg/Catch2/archive/v3.7.1.tar.gz
      FILES src/catch2/*pp
      SHA256 55f42eec3c3e7e1f24198c8f43513a53ebf905570d7ee3243ddff04cbd251570)
    add_subdirectory("${HITLAB_CATCH2_DIR}" catch2 EXCLUDE_FROM_ALL SYSTEM)
  endif()

  # One program for each folder of tests/unit.
  file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/unit" unit/*)
  foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS unit/${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    hitlab_settings(test_${folder})
    target_include_directories(test_${folder} PRIVATE unit)
    target_compile_definitions(test_${folder} PRIVATE "HITLAB_FIXTURES=\"tests/fixtures\"")
    target_compile_options(test_${folder} PRIVATE -O0)  # the code under test is optimised; its tests build faster so
    target_link_libraries(test_${folder} PRIVATE hitlab_hosts_desk hitlab_core_book hitlab_io_prose hitlab_io_snippets
                                                 Catch2::Catch2WithMain)
    add_test(NAME ${folder} COMMAND test_${folder} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  endforeach()

  if(HITLAB_PLAYGROUND)
    foreach(monkey IN ITEMS monkey studio_monkey)
      add_executable(test_${monkey} monkey/${monkey}.cpp monkey/no_gl.cpp $<$<PLATFORM_ID:Linux>:monkey/counting_clock.cpp>)
      hitlab_settings(test_${monkey})
      target_include_directories(test_${monkey} PRIVATE unit)
      target_compile_options(test_${monkey} PRIVATE -O0)
      target_link_libraries(test_${monkey} PRIVATE hitlab_hosts_screen)
      add_test(NAME ${monkey} COMMAND test_${monkey} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    endforeach()
  endif()
endif()

add_subdirectory(bench)
