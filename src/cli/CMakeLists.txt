# USES analysis sim
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hitlab ${sources})
hitlab_settings(hitlab)
target_link_libraries(hitlab PRIVATE hitlab_analysis hitlab_sim)
target_compile_definitions(hitlab PRIVATE "HITLAB_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(hitlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(EMSCRIPTEN)
  target_link_options(hitlab PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH
                                     -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB)
  # Node would take hitlab.js for a module if a folder above it said so.
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/package.json" CONTENT "{\"type\": \"commonjs\"}\n")
endif()
