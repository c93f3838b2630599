hitlab_layer(analysis SMALL explain snippets specimen stand_ins tunnelling USES collision broadphase text)

file(GLOB snippets CONFIGURE_DEPENDS snippets/*.js snippets/*.py snippets/*.hpp)
hitlab_embed(hitlab_analysis snippet_files ${snippets})
