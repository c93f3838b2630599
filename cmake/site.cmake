# The target `site`: gathers the page into a folder that any static host can serve.
if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB files "${SOURCE}/web/*.css" "${SOURCE}/web/*.svg")
  file(REMOVE_RECURSE "${SITE}/web")
  file(COPY ${files} "${MODULE}/playground.js" "${MODULE}/playground.wasm" DESTINATION "${SITE}/web")
  file(GLOB scripts RELATIVE "${SOURCE}" "${SOURCE}/web/*.js")
  foreach(script IN LISTS scripts)
    file(READ "${SOURCE}/${script}" code)
    # Lines of comment are emptied, not removed, so that an error's line number still fits the source.
    string(REGEX REPLACE "\n *(//|/\\*\\*| \\*)[^\n]*" "\n" code "${code}")
    file(WRITE "${SITE}/${script}" "${code}")
  endforeach()
  file(COPY "${NOTICES}" DESTINATION "${SITE}")
  # A host that compresses does not say how long the file will be, so the progress bar is told here.
  file(SIZE "${MODULE}/playground.wasm" size)
  file(READ "${SOURCE}/index.html" page)
  string(REPLACE "<progress " "<progress max=\"${size}\" " page "${page}")
  file(WRITE "${SITE}/index.html" "${page}")
else()
  set(HITLAB_SITE "${PROJECT_BINARY_DIR}/../site" CACHE PATH "Where the page is put")
  add_custom_target(site ALL
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DMODULE=$<TARGET_FILE_DIR:playground>"
            "-DNOTICES=${HITLAB_NOTICES}" "-DSITE=${HITLAB_SITE}" -P "${CMAKE_CURRENT_LIST_FILE}"
    DEPENDS playground
    VERBATIM)
endif()
