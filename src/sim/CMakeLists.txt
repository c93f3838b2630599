hitlab_layer(sim USES scene NEEDS hitlab_xsimd)
