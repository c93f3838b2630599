hitlab_layer(ui SMALL USES render)
target_link_libraries(hitlab_ui PUBLIC hitlab_imgui)
hitlab_embed(hitlab_ui font_files ${HITLAB_FONT_FILES})
