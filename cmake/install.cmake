# The library: the target hitlab::hitlab, for add_subdirectory and, once installed, for find_package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Users get copies of only the headers that src/hitlab.hpp needs, with "hitlab/" before each include. So they cannot
# reach the other internal ones, and a "math/vec2.hpp" of their own cannot take the place of ours.
function(hitlab_copy_public_headers folder)
  set(waiting hitlab.hpp)
  set(copied "")
  while(waiting)
    list(POP_FRONT waiting header)
    set(source "${PROJECT_SOURCE_DIR}/src/${header}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    file(READ "${source}" text)
    string(REGEX MATCHALL "#include \"[^\"]+" included "${text}")
    list(TRANSFORM included REPLACE "#include \"" "")
    string(REPLACE "#include \"" "#include \"hitlab/" text "${text}")
    # Substituted as a whole, so that nothing in the text is taken for a variable. An unchanged file keeps its date.
    file(CONFIGURE OUTPUT "${folder}/${header}" CONTENT "@text@" @ONLY)
    list(APPEND copied "${header}")
    list(APPEND waiting ${included})
    list(REMOVE_ITEM waiting ${copied})
  endwhile()
endfunction()
hitlab_copy_public_headers("${PROJECT_BINARY_DIR}/include/hitlab")

add_library(hitlab_library INTERFACE)
add_library(hitlab::hitlab ALIAS hitlab_library)
set_target_properties(hitlab_library PROPERTIES EXPORT_NAME hitlab)
target_include_directories(hitlab_library SYSTEM INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>"
                                                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(hitlab_library INTERFACE "$<LINK_ONLY:hitlab_sim>")
target_compile_features(hitlab_library INTERFACE cxx_std_20)
# The linker may pick the user's copy of an inline function, so that must round as ours does.
target_compile_options(hitlab_library INTERFACE -ffp-contract=off)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/hitlab")
set(parts library math geometry collision broadphase text sprite behaviour scene sim deflate json stb xsimd)
list(TRANSFORM parts PREPEND hitlab_)
install(TARGETS ${parts} EXPORT hitlab ARCHIVE COMPONENT library)
install(EXPORT hitlab NAMESPACE hitlab:: FILE hitlabConfig.cmake DESTINATION "${package_folder}" COMPONENT library)
install(DIRECTORY "${PROJECT_BINARY_DIR}/include/hitlab" TYPE INCLUDE COMPONENT library)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/hitlabConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/hitlabConfigVersion.cmake" DESTINATION "${package_folder}" COMPONENT library)
