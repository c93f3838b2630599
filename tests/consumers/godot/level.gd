# Prints how far down each ray of drops.json meets level.tscn, and how many of its shapes are one-way.
extends SceneTree


func _initialize() -> void:
	var level: StaticBody2D = load("level.tscn").instantiate()
	root.add_child(level)
	await physics_frame
	await physics_frame
	var heights := []
	for drop in JSON.parse_string(FileAccess.get_file_as_string("drops.json")):
		var ray := PhysicsRayQueryParameters2D.create(Vector2(drop[0], 0), Vector2(drop[0], 200))
		heights.append(roundi(root.world_2d.direct_space_state.intersect_ray(ray).position.y))
	var one_way := level.get_children().filter(func(shape): return shape.one_way_collision)
	print("RESULT ", JSON.stringify({"heights": heights, "one_way": one_way.size()}))
	quit()
