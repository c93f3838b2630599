hitlab_layer(behaviour SMALL USES math)
