hitlab_layer(collision USES geometry NEEDS hitlab_xsimd)
