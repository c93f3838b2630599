# The desktop package: both programs, with GLFW beside them, in one archive that runs wherever it is unpacked.
include(GNUInstallDirs)

install(TARGETS hitlab hitlab-desktop RUNTIME COMPONENT desktop)
install(FILES "${HITLAB_NOTICES}" "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC COMPONENT desktop OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC COMPONENT desktop OPTIONAL)

get_target_property(glfw_type glfw TYPE)
if(glfw3_FOUND AND glfw_type STREQUAL "SHARED_LIBRARY" AND NOT APPLE)
  # In a folder of its own, so that it never stands in for the system's.
  install(IMPORTED_RUNTIME_ARTIFACTS glfw LIBRARY DESTINATION lib/hitlab COMPONENT desktop)
  set_target_properties(hitlab-desktop PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/hitlab")
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "hitlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};hitlab;desktop;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
