hitlab_layer(playground/model
  USES core/math core/text core/geometry core/collision core/methods core/broadphase core/scene core/sim core/analysis
       core/checking core/hero core/level core/goal io/text io/image io/atlas io/scene io/checking io/level io/system gui/model)
if(HITLAB_PLAYGROUND)
  hitlab_layer(playground/panels NEEDS imgui
    USES core/text core/geometry core/collision core/methods core/scene core/sim core/analysis core/explain core/checking
         core/hero core/book io/image io/scene io/checking io/level io/snippets io/prose io/system gui/model gui/render
         gui/kit playground/model)
endif()
