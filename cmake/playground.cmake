# What only the playground needs: the targets hitlab_gl and hitlab_imgui, and the fonts in HITLAB_FONT_FILES.

add_library(hitlab_gl INTERFACE)
add_library(hitlab_glfw INTERFACE)
target_compile_definitions(hitlab_glfw INTERFACE GLFW_INCLUDE_NONE)
if(EMSCRIPTEN)
  target_link_options(hitlab_gl INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  target_link_options(hitlab_glfw INTERFACE -sUSE_GLFW=3)
else()
  if(APPLE)
    find_package(OpenGL REQUIRED)
    target_link_libraries(hitlab_gl INTERFACE OpenGL::GL)
    target_compile_definitions(hitlab_gl INTERFACE GL_SILENCE_DEPRECATION)
  else()
    find_library(HITLAB_GLES_LIBRARY GLESv2 REQUIRED)
    target_link_libraries(hitlab_gl INTERFACE "${HITLAB_GLES_LIBRARY}")
  endif()
  find_package(glfw3 3.3 QUIET)
  if(NOT glfw3_FOUND)
    set(GLFW_INSTALL OFF CACHE BOOL "")
    FetchContent_Declare(glfw GIT_REPOSITORY https://github.com/glfw/glfw GIT_TAG 3.4 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(glfw)
  endif()
  target_link_libraries(hitlab_glfw INTERFACE glfw)
endif()

hitlab_sources(imgui imgui.h https://github.com/ocornut/imgui 45acd5e0e82f4c954432533ae9985ff0e1aad6d5) # v1.92.2b
set(imgui "${HITLAB_IMGUI_DIR}")
add_library(hitlab_imgui STATIC
  "${imgui}/imgui.cpp" "${imgui}/imgui_draw.cpp" "${imgui}/imgui_tables.cpp" "${imgui}/imgui_widgets.cpp"
  "${imgui}/backends/imgui_impl_opengl3.cpp")
target_include_directories(hitlab_imgui SYSTEM PUBLIC "${imgui}" "${imgui}/backends" "${CMAKE_CURRENT_LIST_DIR}")
target_compile_definitions(hitlab_imgui PUBLIC "IMGUI_USER_CONFIG=<imgui_config.h>"
                                               $<$<NOT:$<BOOL:${APPLE}>>:IMGUI_IMPL_OPENGL_ES3>)
target_compile_features(hitlab_imgui PUBLIC cxx_std_20)
target_link_libraries(hitlab_imgui PUBLIC hitlab_gl)
if(EMSCRIPTEN)
  target_compile_options(hitlab_imgui PRIVATE ${HITLAB_SMALL_CODE} -fno-exceptions)
  # Its recovery from a table or bar that was left open is all that refers to those widgets. Pointing it elsewhere
  # keeps them out of the download for as long as the playground uses none.
  set_property(SOURCE "${imgui}/imgui.cpp" PROPERTY COMPILE_DEFINITIONS EndTable=End EndTabBar=End EndMenuBar=End)
else()
  target_sources(hitlab_imgui PRIVATE "${imgui}/backends/imgui_impl_glfw.cpp")
  target_link_libraries(hitlab_imgui PRIVATE hitlab_glfw ${CMAKE_DL_LIBS})
endif()

find_program(HITLAB_FONT_PYTHON python3 HINTS "${HITLAB_CACHE}/libraries/bin" NO_CMAKE_FIND_ROOT_PATH)

# Adds FACE.ttf to HITLAB_FONT_FILES: the font FILE, cut down where fontTools is at hand.
function(hitlab_font face file upstream)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/subset_font.py")
  set(output "${PROJECT_BINARY_DIR}/fonts/${face}.ttf")
  set(HITLAB_FONT_FILES ${HITLAB_FONT_FILES} "${output}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
  if(NOT "${script}" IS_NEWER_THAN "${output}")
    return()
  endif()

  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/fonts")
  find_file(source "${file}" PATHS "${HITLAB_CACHE}/libraries/fonts" "${HITLAB_CACHE}/sources/fonts"
            /usr/share/fonts/truetype/ibm-plex NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(NOT source)
    set(source "${HITLAB_CACHE}/sources/fonts/${file}")
    file(DOWNLOAD "${upstream}/${file}" "${source}" STATUS status TLS_VERIFY ON)
    if(NOT status MATCHES "^0;")
      file(REMOVE "${source}")
      message(FATAL_ERROR "Could not download ${upstream}/${file} (${status}). Save it as ${source}.")
    endif()
  endif()
  execute_process(COMMAND "${HITLAB_FONT_PYTHON}" "${script}" ${face} "${source}" "${output}" RESULT_VARIABLE failed)
  if(failed)
    message(WARNING "Without Python's fontTools, all of ${file} is built in and the page is a larger download.")
    file(COPY_FILE "${source}" "${output}")
  endif()
endfunction()

set(plex https://github.com/IBM/plex/raw/v6.4.0/IBM-Plex-Sans/fonts/complete/ttf)
set(HITLAB_FONT_FILES "")
hitlab_font(sans IBMPlexSans-Regular.ttf "${plex}")
hitlab_font(bold IBMPlexSans-SemiBold.ttf "${plex}")
hitlab_font(mono SourceCodePro-Regular.ttf
            https://github.com/adobe-fonts/source-code-pro/raw/2.038R-ro/1.058R-it/1.018R-VAR/TTF)
