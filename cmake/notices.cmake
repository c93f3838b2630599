# Writes HITLAB_NOTICES, the licences of what is built into the programs, and HITLAB_CORE_NOTICES, those without the
# playground's. Packages that install no licence file have theirs in docs/licences/.
set(HITLAB_CORE_NOTICES "${PROJECT_BINARY_DIR}/module/notices.txt")
set(HITLAB_NOTICES "${PROJECT_BINARY_DIR}/licences.txt")
set(notices "hitlab is built with the following.\n")

function(hitlab_notice heading file)
  file(READ "${file}" terms)
  set(notices "${notices}\n\n==== ${heading}\n\n${terms}" PARENT_SCOPE)
endfunction()

hitlab_notice("libdeflate" "${HITLAB_LIBDEFLATE_DIR}/COPYING")
hitlab_notice("libwebp" "${HITLAB_LIBWEBP_DIR}/COPYING")
hitlab_notice("Zstandard" "${HITLAB_ZSTD_DIR}/LICENSE")
hitlab_notice("stb" "${HITLAB_STB_DIR}/LICENSE")
hitlab_notice("yyjson" "${HITLAB_YYJSON_DIR}/LICENSE")
hitlab_notice("pugixml" "${HITLAB_PUGIXML_DIR}/LICENSE.md")
hitlab_notice("{fmt}" "${HITLAB_FMT_DIR}/LICENSE.rst")
hitlab_notice("UTF8-CPP" "${PROJECT_SOURCE_DIR}/docs/licences/utfcpp.txt")
hitlab_notice("xsimd" "${PROJECT_SOURCE_DIR}/docs/licences/xsimd.txt")
if(EMSCRIPTEN)
  hitlab_notice("Emscripten, with its GLFW" "${EMSCRIPTEN_ROOT_PATH}/LICENSE")
  hitlab_notice("musl" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
  string(APPEND notices "\n\n==== libc++, libc++abi and compiler-rt, of the LLVM Project\n\n"
         "Under the Apache License 2.0 with LLVM Exceptions, which ask for no copy of it with compiled code.\n")
else()
  hitlab_notice("GLFW" "${PROJECT_SOURCE_DIR}/docs/licences/glfw.txt")
endif()
file(WRITE "${HITLAB_CORE_NOTICES}" "${notices}")
if(NOT HITLAB_PLAYGROUND)
  return()
endif()

hitlab_notice("Dear ImGui" "${HITLAB_IMGUI_DIR}/LICENSE.txt")
hitlab_notice("MD4C" "${HITLAB_MD4C_DIR}/LICENSE.md")
hitlab_notice("The fonts, cut down and renamed from IBM Plex Sans and Source Code Pro

Copyright © 2017 IBM Corp. with Reserved Font Name \"Plex\"
Copyright 2010-2021 Adobe (http://www.adobe.com/), with Reserved Font Name 'Source'" "${PROJECT_SOURCE_DIR}/docs/licences/fonts.txt")
file(WRITE "${HITLAB_NOTICES}" "${notices}")
