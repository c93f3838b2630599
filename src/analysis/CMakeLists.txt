hitlab_layer(analysis USES collision broadphase text NEEDS hitlab_xsimd)
