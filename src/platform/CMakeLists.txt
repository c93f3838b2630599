hitlab_layer(platform SMALL USES ui EXCEPT page desktop)
target_link_libraries(hitlab_platform PUBLIC hitlab_imgui hitlab_glfw)

if(EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS page/*.cpp)
  add_executable(playground ${sources})
  hitlab_settings(playground)
  target_compile_options(playground PRIVATE -Oz)
  target_link_libraries(playground PRIVATE hitlab_platform)
  option(HITLAB_QUICK_LINK "Link the page in seconds, at the price of its size" OFF)
  set(imports "${CMAKE_CURRENT_SOURCE_DIR}/page/imports.js")
  target_link_options(playground PRIVATE
    $<IF:$<BOOL:${HITLAB_QUICK_LINK}>,-O1,-Os> --no-entry "--js-library=${imports}"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString -sGL_ENABLE_GET_PROC_ADDRESS=0)
  set_target_properties(playground PROPERTIES LINK_DEPENDS "${imports}")
  include("${PROJECT_SOURCE_DIR}/cmake/site.cmake")
else()
  add_subdirectory(desktop)
endif()
