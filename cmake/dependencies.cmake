# Third-party code, as the targets hitlab_json, hitlab_xsimd, hitlab_deflate and hitlab_stb.
set(HITLAB_CACHE "$ENV{HITLAB_CACHE}" CACHE PATH "Where ./run keeps the toolchain and dependencies")
list(APPEND CMAKE_PREFIX_PATH "${HITLAB_CACHE}/libraries")

# Only the library's own folder is exposed: a whole native include folder would break the WASM build.
function(hitlab_header_library target folder)
  set(root "${HITLAB_CACHE}/include/${folder}")
  file(MAKE_DIRECTORY "${root}")
  if(NOT EXISTS "${root}/${folder}")
    file(CREATE_LINK "${HITLAB_CACHE}/libraries/include/${folder}" "${root}/${folder}" SYMBOLIC)
  endif()
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE "${root}")
endfunction()

hitlab_header_library(hitlab_json nlohmann)
hitlab_header_library(hitlab_xsimd xsimd)

add_library(hitlab_stb INTERFACE)
target_include_directories(hitlab_stb SYSTEM INTERFACE "${HITLAB_CACHE}/sources/stb")

set(deflate "${HITLAB_CACHE}/sources/libdeflate")
file(GLOB deflate_sources "${deflate}/lib/*.c" "${deflate}/lib/*/cpu_features.c")
add_library(hitlab_deflate STATIC ${deflate_sources})
target_include_directories(hitlab_deflate SYSTEM PUBLIC "${deflate}")

set(HITLAB_IMGUI_DIR "${HITLAB_CACHE}/sources/imgui")
