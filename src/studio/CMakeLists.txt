hitlab_layer(studio/model
  USES core/math core/text core/geometry core/collision core/scene core/fitting io/text io/image io/atlas io/scene io/export
       io/project io/shelf io/system gui/model)
if(HITLAB_PLAYGROUND)
  hitlab_layer(studio/panels USES core/text core/fitting io/atlas io/scene gui/render gui/kit studio/model)
endif()
