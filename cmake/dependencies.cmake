# Third-party code, as the targets hitlab_json, hitlab_xsimd, hitlab_deflate and hitlab_stb. Each is taken from what
# ./run has cached or the system has installed, and only then downloaded from its makers.
include(FetchContent)

if(DEFINED ENV{HITLAB_CACHE})
  set(cache "$ENV{HITLAB_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(cache "$ENV{XDG_CACHE_HOME}/hitlab")
else()
  set(cache "$ENV{HOME}/.cache/hitlab")
endif()
set(HITLAB_CACHE "${cache}" CACHE PATH "Where ./run keeps the toolchain and dependencies")
list(APPEND CMAKE_PREFIX_PATH "${HITLAB_CACHE}/libraries")

# Sets HITLAB_<NAME>_DIR, unless the user has, to a library's sources: those that hold the file MARKER.
function(hitlab_sources name marker repository tag)
  string(TOUPPER "HITLAB_${name}_DIR" variable)
  if(${variable})
    return()
  endif()
  set(folder "${HITLAB_CACHE}/sources/${name}")
  if(NOT EXISTS "${folder}/${marker}")
    if(NOT IS_DIRECTORY "${HITLAB_CACHE}")
      set(folder "${FETCHCONTENT_BASE_DIR}/hitlab_${name}-src")
    endif()
    # There is no such subfolder, so the library's own CMake project stays out of the build.
    FetchContent_Declare(hitlab_${name} GIT_REPOSITORY "${repository}" GIT_TAG "${tag}" GIT_PROGRESS ON
                         SOURCE_DIR "${folder}" SOURCE_SUBDIR sources-only)
    FetchContent_MakeAvailable(hitlab_${name})
    set(folder "${hitlab_${name}_SOURCE_DIR}")
  endif()
  set(${variable} "${folder}" PARENT_SCOPE)
endfunction()

# A header-only library. Only its own folder is exposed: a whole native include folder would break the WASM build.
function(hitlab_header_library target package version header repository tag)
  get_filename_component(name "${header}" DIRECTORY)
  find_package(${package} CONFIG QUIET NO_CMAKE_FIND_ROOT_PATH)
  if(${package}_FOUND AND ${package}_VERSION VERSION_GREATER_EQUAL version)
    # Such packages stand in PREFIX/share/cmake/NAME or PREFIX/lib/cmake/NAME.
    find_path(HITLAB_${package}_INCLUDE "${header}" HINTS "${${package}_DIR}/../../../include" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(headers "${HITLAB_${package}_INCLUDE}")
  else()
    hitlab_sources(${package} "include/${header}" "${repository}" "${tag}")
    string(TOUPPER "HITLAB_${package}_DIR" variable)
    set(headers "${${variable}}/include")
  endif()
  set(exposed "${PROJECT_BINARY_DIR}/third_party/${name}")
  file(MAKE_DIRECTORY "${exposed}")
  file(CREATE_LINK "${headers}/${name}" "${exposed}/${name}" SYMBOLIC)
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${exposed}>")
endfunction()

hitlab_header_library(hitlab_json nlohmann_json 3.11 nlohmann/json.hpp https://github.com/nlohmann/json v3.12.0)
hitlab_header_library(hitlab_xsimd xsimd 13 xsimd/xsimd.hpp https://github.com/xtensor-stack/xsimd 14.2.0)

# These are compiled here, since no system has them built for WebAssembly.
hitlab_sources(stb stb_image.h https://github.com/nothings/stb 5c205738c191bcb0abc65c4febfa9bd25ff35234)
add_library(hitlab_stb INTERFACE)
target_include_directories(hitlab_stb SYSTEM INTERFACE "$<BUILD_INTERFACE:${HITLAB_STB_DIR}>")

hitlab_sources(libdeflate libdeflate.h https://github.com/ebiggers/libdeflate v1.23)
file(GLOB deflate_sources "${HITLAB_LIBDEFLATE_DIR}/lib/*.c" "${HITLAB_LIBDEFLATE_DIR}/lib/*/cpu_features.c")
if(EMSCRIPTEN)
  list(FILTER deflate_sources EXCLUDE REGEX "/crc32.c$")
  list(APPEND deflate_sources "${CMAKE_CURRENT_LIST_DIR}/small_crc32.c")
endif()
add_library(hitlab_deflate STATIC ${deflate_sources})
target_include_directories(hitlab_deflate SYSTEM PUBLIC "$<BUILD_INTERFACE:${HITLAB_LIBDEFLATE_DIR}>")
if(EMSCRIPTEN)
  target_compile_options(hitlab_deflate PRIVATE -Os)
endif()
