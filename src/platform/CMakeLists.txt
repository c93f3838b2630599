hitlab_layer(platform SMALL USES ui EXCEPT page desktop)
target_link_libraries(hitlab_platform PUBLIC hitlab_imgui hitlab_glfw)

if(EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS page/*.cpp)
  add_executable(playground ${sources})
  hitlab_settings(playground)
  target_compile_options(playground PRIVATE ${HITLAB_SMALL_CODE})
  target_link_libraries(playground PRIVATE hitlab_platform)
  set(imports "${CMAKE_CURRENT_SOURCE_DIR}/page/imports.js")
  target_link_options(playground PRIVATE --no-entry "--js-library=${imports}"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
    -sINCOMING_MODULE_JS_API=canvas,wasmBinary)
  set_target_properties(playground PROPERTIES LINK_DEPENDS "${imports}")
  if(HITLAB_QUICK_LINK)
    target_link_options(playground PRIVATE -O1)
  else()
    # The link would fold each function that has one caller into it, and such giants compress worse than their parts.
    target_link_options(playground PRIVATE -Oz LINKER:-mllvm,-inline-threshold=-14900 --profiling-funcs)
    # By name, the instances of each template stand together, where gzip sees that they are alike.
    execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(features simd bulk-memory sign-ext mutable-globals nontrapping-float-to-int multivalue reference-types)
    list(TRANSFORM features PREPEND --enable-)
    add_custom_command(TARGET playground POST_BUILD VERBATIM
      COMMAND "${binaryen}/bin/wasm-opt" ${features} --low-memory-unused -Oz --reorder-functions-by-name --strip-debug
              playground.wasm -o playground.wasm)
  endif()
  include("${PROJECT_SOURCE_DIR}/cmake/site.cmake")
else()
  add_subdirectory(desktop)
endif()
