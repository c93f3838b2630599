hitlab_layer(text SMALL USES math NEEDS hitlab_json hitlab_deflate)
