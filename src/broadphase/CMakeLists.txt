hitlab_layer(broadphase USES math NEEDS hitlab_xsimd)
