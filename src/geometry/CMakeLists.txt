hitlab_layer(geometry USES math)
