hitlab_layer(gui/model USES core/math core/text core/geometry core/methods core/scene io/shelf io/system)
if(HITLAB_PLAYGROUND)
  hitlab_layer(gui/render NEEDS gl USES core/math core/geometry core/scene core/sim io/text gui/model)
  hitlab_layer(gui/kit NEEDS imgui
    USES core/math core/text core/geometry core/scene io/text io/prose gui/model gui/render)

  file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
  hitlab_embed(hitlab_gui_render shader_files ${shaders})
  hitlab_embed(hitlab_gui_kit font_files ${HITLAB_FONT_FILES})
endif()
