# The target `site`: gathers the page, the book and the manual into a folder that any static host can serve.
if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB files "${SOURCE}/web/*.js" "${SOURCE}/web/*.css" "${SOURCE}/web/*.svg" "${MODULE}/playground.js"
       "${MODULE}/playground.wasm" "${MODULE}/editor.js")
  # All that index.html loads lies in a folder named after its content, so that a cache cannot mix two builds.
  include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")
  hitlab_checksum(${files})
  string(SUBSTRING ${checksum} 0 16 name)
  file(GLOB stale "${SITE}/web" "${SITE}/web-*")
  list(REMOVE_ITEM stale "${SITE}/web-${name}")
  file(REMOVE_RECURSE "${SITE}/index.html" ${stale})
  file(COPY ${files} DESTINATION "${SITE}/web-${name}")
  file(READ "${NOTICES}" notices)
  file(READ "${MODULE}/editor-licences.txt" editor_notices)
  file(WRITE "${SITE}/licences.txt" "${notices}${editor_notices}")
  file(READ "${SOURCE}/index.html" page)
  string(REPLACE "\"web/" "\"web-${name}/" page "${page}")
  # A host that compresses does not say how long the file will be, so the progress bar is told here.
  file(SIZE "${MODULE}/playground.wasm" size)
  string(REPLACE "<progress " "<progress max=\"${size}\" " page "${page}")
  file(WRITE "${SITE}/index.html" "${page}")
else()
  set(HITLAB_SITE "${PROJECT_BINARY_DIR}/../site" CACHE PATH "Where the page is put")
  find_program(HITLAB_NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_custom_target(site ALL
    COMMAND "${HITLAB_NODE}" "${PROJECT_SOURCE_DIR}/scripts/bundle.mjs" "$<TARGET_FILE_DIR:playground>"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DMODULE=$<TARGET_FILE_DIR:playground>"
            "-DNOTICES=${HITLAB_NOTICES}" "-DSITE=${HITLAB_SITE}" -P "${CMAKE_CURRENT_LIST_FILE}"
    COMMAND "${HITLAB_NODE}" "${PROJECT_SOURCE_DIR}/scripts/pages/build.mjs" "$<TARGET_FILE:lesson-data>" "${HITLAB_SITE}"
    DEPENDS playground lesson-data
    VERBATIM)
endif()
