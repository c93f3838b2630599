# Third-party code of the library, as the targets hitlab_NAME.
include(cmake/sources.cmake)

# A library that is compiled here, since no system has it built for WebAssembly.
function(hitlab_compiled name headers)
  add_library(hitlab_${name} STATIC ${ARGN})
  target_include_directories(hitlab_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${headers}>")
  if(EMSCRIPTEN)
    target_compile_options(hitlab_${name} PRIVATE -fno-exceptions)
  endif()
endfunction()

# A header-only library, from the folder of HEADER in the cache or the system, or else from its sources, which the other
# arguments pin. Only that folder is exposed: a whole native include folder would break the WASM build.
function(hitlab_header_library name header)
  find_path(HITLAB_${name}_INCLUDE "${header}" PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
  string(TOUPPER "HITLAB_${name}_DIR" variable)
  set(headers "${HITLAB_${name}_INCLUDE}")
  if(${variable} OR NOT headers)
    hitlab_sources(${name} ${ARGN})
    find_path(unpacked "${header}" PATHS "${${variable}}" PATH_SUFFIXES include source
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
    set(headers "${unpacked}")
  endif()
  string(REGEX REPLACE "/.*" "" folder "${header}")
  set(exposed "${PROJECT_BINARY_DIR}/third_party/${name}")
  file(MAKE_DIRECTORY "${exposed}")
  file(CREATE_LINK "${headers}/${folder}" "${exposed}/${folder}" SYMBOLIC)
  add_library(hitlab_${name} INTERFACE)
  target_include_directories(hitlab_${name} SYSTEM INTERFACE "$<BUILD_INTERFACE:${exposed}>")
endfunction()

hitlab_header_library(xsimd xsimd/arch/xsimd_common.hpp VERSION 14.2.0
  UPSTREAM https://github.com/xtensor-stack/xsimd/archive/14.2.0.tar.gz
  FILES include/xsimd/*.hpp
  SHA256 18a6392bbdff3f3e06731294db9b445f098d00e16a6b6a4fb73adf013e2cfaef)
hitlab_header_library(utf8 utf8/cpp20.h VERSION 4.0.9
  UPSTREAM https://github.com/nemtrif/utfcpp/archive/v4.0.9.tar.gz
  FILES source/utf8/*.h
  SHA256 b7ac8382f974ac1390cd81bdb8dfdb9dc5562db3cdb21eaf132cd0c0b0b171bb)

hitlab_sources(stb VERSION 5c20573 DEBIAN libstb trixie
  UPSTREAM https://github.com/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
  FILES stb_image.h
  SHA256 b5806871a9eb088f8e9ef032579604fb6037aa3e55e84921d72bc6cd81c00f62)
add_library(hitlab_stb INTERFACE)
target_include_directories(hitlab_stb SYSTEM INTERFACE "$<BUILD_INTERFACE:${HITLAB_STB_DIR}>")

hitlab_sources(libdeflate VERSION 1.23 DEBIAN libdeflate trixie
  UPSTREAM https://github.com/ebiggers/libdeflate/archive/v1.23.tar.gz
  FILES lib/*.c lib/*.h common_defs.h libdeflate.h
  SHA256 fee460874ff25e7573d3609f032155b4192f3aec6dd8ef78d45be365444eeaf9)
file(GLOB deflate_sources "${HITLAB_LIBDEFLATE_DIR}/lib/*.c" "${HITLAB_LIBDEFLATE_DIR}/lib/*/cpu_features.c")
hitlab_compiled(libdeflate "${HITLAB_LIBDEFLATE_DIR}" ${deflate_sources})

hitlab_sources(zstd VERSION 1.5.7 DEBIAN libzstd trixie
  UPSTREAM https://github.com/facebook/zstd/archive/v1.5.7.tar.gz
  FILES lib/common/*.c lib/common/*.h lib/decompress/*.c lib/decompress/*.h lib/zstd.h lib/zstd_errors.h
  SHA256 9c5e7d27decb88d5503c1ffb3f4970d9dd059c5375b2d6a5373fc0d2b53f22a7)
set(zstd_sources common/entropy_common common/error_private common/fse_decompress common/xxhash common/zstd_common
    decompress/huf_decompress decompress/zstd_ddict decompress/zstd_decompress decompress/zstd_decompress_block)
list(TRANSFORM zstd_sources REPLACE "(.+)" "${HITLAB_ZSTD_DIR}/lib/\\1.c")
hitlab_compiled(zstd "${HITLAB_ZSTD_DIR}/lib" ${zstd_sources})
# The decoder alone, at its smallest.
target_compile_definitions(hitlab_zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS ZSTD_TRACE=0
                           DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
target_compile_options(hitlab_zstd PRIVATE $<$<CONFIG:Release>:-Os>)

hitlab_sources(yyjson VERSION 0.10.0 DEBIAN yyjson trixie
  UPSTREAM https://github.com/ibireme/yyjson/archive/0.10.0.tar.gz
  FILES src/yyjson.*
  SHA256 aed45f96a214d5edc932ea66ef941b446115cf56e2870cdf48bdcb4d7bc41d09)
hitlab_compiled(yyjson "${HITLAB_YYJSON_DIR}/src" "${HITLAB_YYJSON_DIR}/src/yyjson.c")
if(EMSCRIPTEN)
  # Left to force its inlining, the reader is the second largest function of the download.
  target_compile_definitions(hitlab_yyjson PRIVATE yyjson_inline=inline)
endif()

hitlab_sources(pugixml VERSION 1.14 DEBIAN pugixml trixie
  UPSTREAM https://github.com/zeux/pugixml/archive/v1.14.tar.gz
  FILES src/pugi*
  SHA256 7eb16b89f51a07f47c16cb99c3bd4d32a6a148a9aa22aca4a8b315673819ffb3)
hitlab_compiled(pugixml "${HITLAB_PUGIXML_DIR}/src" "${HITLAB_PUGIXML_DIR}/src/pugixml.cpp")
target_compile_definitions(hitlab_pugixml PUBLIC PUGIXML_NO_EXCEPTIONS PUGIXML_NO_STL PUGIXML_NO_XPATH)

hitlab_sources(md4c VERSION 0.5.2 DEBIAN md4c trixie
  UPSTREAM https://github.com/mity/md4c/archive/release-0.5.2.tar.gz
  FILES src/md4c.c src/md4c.h
  SHA256 3a788ae21c1a3cb223170edf09d67f99fd8993ed29bfd9fcb75ae9539dca1d2b)
hitlab_compiled(md4c "${HITLAB_MD4C_DIR}/src" "${HITLAB_MD4C_DIR}/src/md4c.c")

hitlab_sources(fmt VERSION 10.1.1 DEBIAN fmtlib trixie
  UPSTREAM https://github.com/fmtlib/fmt/archive/10.1.1.tar.gz
  FILES include/fmt/*.h src/format.cc
  SHA256 751cbf18702e9a8341452f09138751d9961836c33c62526a880dbf2a5f46aaa9)
hitlab_compiled(fmt "${HITLAB_FMT_DIR}/include" "${HITLAB_FMT_DIR}/src/format.cc")
# Clang 20 and later refuse this version's own checked patterns under C++20.
set_target_properties(hitlab_fmt PROPERTIES CXX_STANDARD 17)
# Its messages name their file, which would publish the builder's home folder.
target_compile_options(hitlab_fmt PRIVATE "-fmacro-prefix-map=${HITLAB_FMT_DIR}/include/=")

hitlab_sources(libwebp VERSION 1.5.0 DEBIAN libwebp trixie
  UPSTREAM https://github.com/webmproject/libwebp/archive/v1.5.0.tar.gz
  FILES src/dec/*.c src/dec/*.h src/demux/*.c src/dsp/*.c src/dsp/*.h src/utils/*.c src/utils/*.h src/webp/decode.h
        src/webp/demux.h
  SHA256 2f49b47d1be9758793af80f9150e206a8edd415136a4a0c8f059888425080c6b)
file(GLOB webp_sources "${HITLAB_LIBWEBP_DIR}/src/dec/*.c" "${HITLAB_LIBWEBP_DIR}/src/demux/*.c")
foreach(name dsp/alpha_processing dsp/cpu dsp/dec dsp/dec_clip_tables dsp/filters dsp/lossless dsp/rescaler dsp/upsampling
        dsp/yuv utils/bit_reader_utils utils/color_cache_utils utils/filters_utils utils/huffman_utils utils/palette
        utils/quant_levels_dec_utils utils/random_utils utils/rescaler_utils utils/thread_utils utils/utils)
  list(APPEND webp_sources "${HITLAB_LIBWEBP_DIR}/src/${name}.c")
endforeach()
hitlab_compiled(libwebp "${HITLAB_LIBWEBP_DIR}/src" ${webp_sources})
# The decoder alone, in plain C: a configuration that names no processor's instructions.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/third_party/libwebp/src/webp/config.h"
     CONTENT "#define WEBP_REDUCE_SIZE\n#define WEBP_REDUCE_CSP\n")
target_include_directories(hitlab_libwebp PRIVATE "${PROJECT_BINARY_DIR}/third_party/libwebp" "${HITLAB_LIBWEBP_DIR}")
target_compile_definitions(hitlab_libwebp PRIVATE HAVE_CONFIG_H)
target_compile_options(hitlab_libwebp PRIVATE $<$<CONFIG:Release>:-Os>)
