hitlab_layer(scene SMALL USES behaviour broadphase collision sprite text)

file(GLOB lessons CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/lessons/*.json")
file(GLOB art CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/art/*.png")
hitlab_embed(hitlab_scene lesson_files ${lessons})
hitlab_embed(hitlab_scene art_files ${art})
