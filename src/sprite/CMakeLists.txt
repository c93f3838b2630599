hitlab_layer(sprite SMALL USES geometry text NEEDS hitlab_json hitlab_stb hitlab_deflate)
