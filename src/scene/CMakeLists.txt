hitlab_layer(scene SMALL USES behaviour broadphase collision sprite NEEDS hitlab_json)
