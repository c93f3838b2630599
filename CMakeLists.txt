cmake_minimum_required(VERSION 3.25)
project(hitlab VERSION 1.0.0 DESCRIPTION "A playground for 2D collision detection" LANGUAGES C CXX)

option(HITLAB_PLAYGROUND "Build the playground, which needs Dear ImGui, GLFW and GL" ${PROJECT_IS_TOP_LEVEL})
option(HITLAB_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(HITLAB_UNITY "Compile a folder's sources several at a time, since most of the time goes on headers" ON)

# Warnings stop the build only with the compilers that CI uses: a newer one's new warning must not stop a user.
set(strict OFF)
if(PROJECT_IS_TOP_LEVEL AND (EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9
                             OR "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^GNU 12"))
  set(strict ON)
endif()
option(HITLAB_STRICT "Treat warnings as errors" ${strict})

include(cmake/dependencies.cmake)
include(cmake/layer.cmake)
include(cmake/embed.cmake)
if(HITLAB_PLAYGROUND)
  include(cmake/playground.cmake)
endif()
if(HITLAB_PLAYGROUND OR EMSCRIPTEN)
  include(cmake/notices.cmake)
endif()

add_subdirectory(src)
include(cmake/install.cmake)
if(HITLAB_PLAYGROUND AND NOT EMSCRIPTEN)
  include(cmake/package.cmake)
endif()
if(HITLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
