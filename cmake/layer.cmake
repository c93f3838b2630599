# The core and io are built as the build type says. The UI need not be fast, and most of the download is its code.
set(HITLAB_UI_OPTIMISATION $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Os>>
                           $<$<BOOL:${EMSCRIPTEN}>:-fno-rtti>)

# Compiler settings for the project's own code.
function(hitlab_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HITLAB_UNITY} UNITY_BUILD_BATCH_SIZE 12)
  # A fused multiply-add rounds differently, and every build must give the same bits.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wfloat-conversion -Wno-missing-field-initializers
                                           $<$<BOOL:${HITLAB_STRICT}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these two inside std::string and std::optional, on correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(EMSCRIPTEN)
    target_compile_options(${target} PUBLIC -msimd128 -fno-exceptions)
    target_link_options(${target} PRIVATE -Wno-version-check) # conda-forge pairs it with an older Binaryen
  endif()
endfunction()

# Makes src/FOLDER the library hitlab_FOLDER, with "_" for "/". tests/layers holds its includes to what it names:
#   USES     other folders
#   NEEDS    third-party libraries
#   OFFERS   the public headers that are its own
#   PROGRAM  makes it a program of this name instead
#   APART    keeps its sources out of a unity build: each is one of a kind with the same private names
#   HOT      does so only in a build that is made for speed, which must not depend on which sources are joined
#   SMALL    builds a folder of the core or io for size in WebAssembly, as the UI is
function(hitlab_layer folder)
  cmake_parse_arguments(layer "APART;HOT;SMALL" PROGRAM "USES;NEEDS;OFFERS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  string(REPLACE / _ target hitlab_${folder})
  if(layer_PROGRAM)
    set(target ${layer_PROGRAM})
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    target_compile_definitions(${target} PRIVATE "HITLAB_VERSION=\"${PROJECT_VERSION}\"")
  else()
    add_library(${target} STATIC ${sources})
  endif()
  hitlab_settings(${target})
  if(layer_APART OR (layer_HOT AND CMAKE_BUILD_TYPE MATCHES Rel AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize))
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  endif()
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>"
                                              "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>")
  set(links ${layer_USES} ${layer_NEEDS})
  list(TRANSFORM links REPLACE / _)
  list(TRANSFORM links PREPEND hitlab_)
  target_link_libraries(${target} PUBLIC ${links})
  if(folder MATCHES "^(core|io)/")
    set_property(GLOBAL APPEND PROPERTY HITLAB_LIBRARY_PARTS ${target} ${links})
  endif()
  if(NOT folder MATCHES "^(core|io)/" OR (layer_SMALL AND EMSCRIPTEN))
    target_compile_options(${target} PRIVATE ${HITLAB_UI_OPTIMISATION})
  endif()
  if(NOT layer_PROGRAM)
    set_property(GLOBAL APPEND PROPERTY HITLAB_LAYERS ${folder})
  endif()
endfunction()
