hitlab_layer(geometry SMALL hull outline polygon triangulation USES math)
