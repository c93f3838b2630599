# From the bottom up: a folder uses only those before it.
foreach(layer math geometry collision broadphase text sprite behaviour scene sim analysis app cli)
  add_subdirectory(${layer})
endforeach()
if(HITLAB_PLAYGROUND)
  foreach(layer render ui platform)
    add_subdirectory(${layer})
  endforeach()
endif()
