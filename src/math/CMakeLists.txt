hitlab_layer(math)
