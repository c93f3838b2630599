hitlab_layer(render SMALL USES app)
target_link_libraries(hitlab_render PUBLIC hitlab_gl)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
hitlab_embed(hitlab_render shader_files ${shaders})
