hitlab_layer(sprite SMALL USES geometry text NEEDS hitlab_json hitlab_stb hitlab_deflate)

# On a damaged file stb_image reads palette entries that it never set, and lets sums overflow.
# These flags make both give the same result in every build.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-ftrivial-auto-var-init=zero HITLAB_CAN_ZERO_LOCALS)
set(decoder_flags -fwrapv -Wno-unused-function $<$<BOOL:${HITLAB_CAN_ZERO_LOCALS}>:-ftrivial-auto-var-init=zero>)
set_source_files_properties(codec/decode.cpp PROPERTIES COMPILE_OPTIONS "${decoder_flags}")
