# The target `npm`: gathers the JavaScript package into a folder that `npm pack` takes.
if(CMAKE_SCRIPT_MODE_FILE)
  set(own "${SOURCE}/src/hosts/module/package")
  file(GLOB scripts "${own}/*.js")
  file(REMOVE_RECURSE "${PACKAGE}")
  file(COPY ${scripts} "${own}/index.d.ts" "${NOTICES}" DESTINATION "${PACKAGE}")
  configure_file("${own}/package.json" "${PACKAGE}/package.json" @ONLY)
  file(COPY_FILE "${SOURCE}/docs/javascript.md" "${PACKAGE}/README.md")
  file(COPY_FILE "${BUILD}/module/hitlab.js" "${PACKAGE}/glue.js")
  file(COPY_FILE "${BUILD}/module/hitlab.wasm" "${PACKAGE}/hitlab.wasm")
  file(COPY "${BUILD}/hitlab.wasm" "${BUILD}/package.json" DESTINATION "${PACKAGE}/bin")
  file(READ "${BUILD}/hitlab.js" program)
  file(WRITE "${PACKAGE}/bin/hitlab.js" "#!/usr/bin/env node\n${program}")
  file(CHMOD "${PACKAGE}/bin/hitlab.js" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
       WORLD_READ WORLD_EXECUTE)
else()
  set(HITLAB_NPM "${PROJECT_BINARY_DIR}/../npm" CACHE PATH "Where the JavaScript package is put")
  add_custom_target(npm ALL
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DPACKAGE=${HITLAB_NPM}"
            "-DNOTICES=${HITLAB_CORE_NOTICES}" "-DPROJECT_VERSION=${PROJECT_VERSION}" -P "${CMAKE_CURRENT_LIST_FILE}"
    DEPENDS module hitlab
    VERBATIM)
endif()
