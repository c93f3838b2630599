hitlab_layer(app SMALL USES sim analysis)
