hitlab_layer(collision SMALL first_hit seams spin stand_ins tracer USES geometry NEEDS hitlab_xsimd)
