hitlab_layer(sim SMALL roster setup snapshot state_json timeline USES scene NEEDS hitlab_xsimd)
