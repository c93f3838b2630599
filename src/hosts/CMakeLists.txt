hitlab_layer(hosts/process USES core/math core/text io/text io/checking io/system)
hitlab_layer(hosts/cli APART PROGRAM hitlab
  USES core/text core/sim core/analysis core/fitting core/level core/goal io/text io/atlas io/scene io/checking io/export io/project
       io/level io/system hosts/process)
hitlab_layer(hosts/desk
  USES core/text io/text io/image io/atlas io/scene io/project io/level io/shelf gui/model playground/model studio/model)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(hitlab_hosts_desk PUBLIC Threads::Threads)
endif()
if(EMSCRIPTEN)
  set(memory -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)
  set(children "${CMAKE_CURRENT_SOURCE_DIR}/process/node_program.js")
  target_link_options(hitlab PRIVATE ${memory} -sSTACK_SIZE=4MB -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
    "--js-library=${children}")
  set_target_properties(hitlab PROPERTIES LINK_DEPENDS "${children}")
  # Node would take hitlab.js for a module if a folder above it said so.
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/package.json" CONTENT "{\"type\": \"commonjs\"}\n")

  hitlab_layer(hosts/module PROGRAM module
    USES core/geometry core/collision core/broadphase io/text io/scene io/checking io/export)
  set_target_properties(module PROPERTIES OUTPUT_NAME hitlab RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/module")
  target_link_options(module PRIVATE ${memory} -sSTACK_SIZE=2MB --no-entry -sMODULARIZE -sEXPORT_ES6
    -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8)
  include("${PROJECT_SOURCE_DIR}/cmake/npm.cmake")
endif()
if(NOT HITLAB_PLAYGROUND)
  return()
endif()

hitlab_layer(hosts/screen NEEDS glfw imgui
  USES io/text io/scene gui/render gui/kit playground/panels studio/panels hosts/desk)
if(EMSCRIPTEN)
  hitlab_layer(hosts/page PROGRAM playground NEEDS glfw imgui
    USES io/text io/scene io/checking io/prose gui/model gui/kit playground/model hosts/desk hosts/screen)
  set(imports "${CMAKE_CURRENT_SOURCE_DIR}/page/imports.js")
  target_link_options(playground PRIVATE ${memory} -sSTACK_SIZE=2MB --no-entry "--js-library=${imports}"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
  # Binaryen would join every function that has one caller into a few huge ones, which compress badly.
  target_link_options(playground PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
  set_target_properties(playground PROPERTIES LINK_DEPENDS "${imports}")
  hitlab_layer(hosts/pages PROGRAM lesson-data
    USES core/text core/scene core/sim core/analysis core/explain core/book core/goal io/text io/scene io/snippets io/system
         gui/model)
  # It runs once and is not shipped, so it is linked in a hurry.
  target_link_options(lesson-data PRIVATE ${memory} -O1 -sSTACK_SIZE=4MB -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  include("${PROJECT_SOURCE_DIR}/cmake/site.cmake")
else()
  hitlab_layer(hosts/desktop PROGRAM hitlab-desktop NEEDS glfw imgui pango
    USES core/text io/scene io/project io/level io/system gui/model gui/kit playground/model hosts/process
         hosts/desk hosts/screen)
  set(HITLAB_PAGE "http://127.0.0.1:8420/" CACHE STRING "The page that the desktop program's links lead to")
  target_compile_definitions(hitlab-desktop PRIVATE "HITLAB_PAGE=\"${HITLAB_PAGE}\"")
endif()
