# What only has to be small is optimised as a whole when it is linked. The rest runs just as the benchmarks measure it.
option(HITLAB_QUICK_LINK "Link the page in seconds, at the price of its size" OFF)
set(HITLAB_SMALL_CODE -Oz $<$<NOT:$<BOOL:${HITLAB_QUICK_LINK}>>:-flto>)

# Compiler settings for the project's own code.
function(hitlab_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # A fused multiply-add rounds differently, and every build must give the same bits.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wfloat-conversion -Wno-missing-field-initializers
                                           $<$<BOOL:${HITLAB_STRICT}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these two inside std::string and std::optional, on correct code.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(EMSCRIPTEN)
    target_compile_options(${target} PUBLIC -msimd128 -fno-exceptions)
    target_link_options(${target} PRIVATE -Wno-version-check) # conda-forge pairs it with an older Binaryen
  endif()
endfunction()

# Makes the folder src/NAME the library hitlab_NAME.
#   USES   the layers that it may include; a test holds the includes to this
#   NEEDS  third-party targets
#   EXCEPT subfolders that are programs of their own
#   SMALL  in the browser, favour download size over speed: for the files and folders named, or else for all
function(hitlab_layer name)
  cmake_parse_arguments(layer "" "" "USES;NEEDS;EXCEPT;SMALL" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  foreach(folder IN LISTS layer_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/${folder}/")
  endforeach()
  if(NOT sources)
    file(CONFIGURE OUTPUT "${name}_empty.cpp" CONTENT "")
    set(sources "${CMAKE_CURRENT_BINARY_DIR}/${name}_empty.cpp")
  endif()
  add_library(hitlab_${name} STATIC ${sources})
  hitlab_settings(hitlab_${name})
  target_include_directories(hitlab_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  list(TRANSFORM layer_USES PREPEND hitlab_)
  target_link_libraries(hitlab_${name} PUBLIC ${layer_USES} PRIVATE ${layer_NEEDS})
  if(EMSCRIPTEN AND layer_SMALL)
    list(JOIN layer_SMALL "|" names)
    list(FILTER sources INCLUDE REGEX "/src/${name}/(${names})[./]")
    set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${HITLAB_SMALL_CODE})
  elseif(EMSCRIPTEN AND "SMALL" IN_LIST layer_KEYWORDS_MISSING_VALUES)
    target_compile_options(hitlab_${name} PRIVATE ${HITLAB_SMALL_CODE})
  endif()
endfunction()
