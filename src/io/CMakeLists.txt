hitlab_layer(io/text OFFERS files NEEDS libdeflate utf8 yyjson USES core/math core/text)
hitlab_layer(io/image NEEDS libdeflate libwebp stb USES core/math core/text core/scene io/text)
hitlab_layer(io/atlas SMALL NEEDS pugixml USES core/text core/scene io/text io/image)
hitlab_layer(io/scene SMALL OFFERS scene_file
  USES core/text core/geometry core/methods core/checking core/scene core/sim io/text io/image)
hitlab_layer(io/checking SMALL NEEDS yyjson USES core/text core/methods core/checking core/scene io/text io/scene)
hitlab_layer(io/export APART SMALL USES core/text core/geometry core/fitting io/text io/image io/atlas io/scene)
hitlab_layer(io/project SMALL USES core/text core/fitting io/text io/image io/atlas io/scene io/export)
hitlab_layer(io/level SMALL NEEDS libdeflate pugixml zstd
  USES core/text core/geometry core/scene core/level io/text io/image io/atlas io/scene)
hitlab_layer(io/snippets SMALL USES io/text)
hitlab_layer(io/prose SMALL NEEDS md4c USES io/text)
hitlab_layer(io/shelf SMALL USES core/math core/text io/text)
hitlab_layer(io/system USES core/math core/text core/sim)

# On a damaged file stb_image reads palette entries that it never set, and lets sums overflow.
# These flags make both give the same result in every build.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=zero HITLAB_CAN_ZERO_LOCALS)
set(decoder_flags -fwrapv -Wno-unused-function $<$<BOOL:${HITLAB_CAN_ZERO_LOCALS}>:-ftrivial-auto-var-init=zero>)
set_source_files_properties(image/decode.cpp PROPERTIES COMPILE_OPTIONS "${decoder_flags}")

file(GLOB lessons CONFIGURE_DEPENDS scene/lessons/*.json)
file(GLOB art CONFIGURE_DEPENDS scene/art/*.png)
file(GLOB snippets CONFIGURE_DEPENDS snippets/code/*)
list(FILTER snippets EXCLUDE REGEX "/\\.[^/]*$")
hitlab_embed(hitlab_io_scene lesson_files ${lessons})
hitlab_embed(hitlab_io_scene art_files ${art})
hitlab_embed(hitlab_io_snippets snippet_files ${snippets})
