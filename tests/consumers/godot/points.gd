# For each scene of points.json and each of its frame nodes in turn, prints the frame's name and which points it holds.
extends SceneTree


func _initialize() -> void:
	var results := []
	for job in JSON.parse_string(FileAccess.get_file_as_string("points.json")):
		var scene: Node = load(job.scene).instantiate()
		root.add_child(scene)
		var frames := []
		for shown in scene.get_children():
			for node in scene.get_children():
				node.process_mode = Node.PROCESS_MODE_INHERIT if node == shown else Node.PROCESS_MODE_DISABLED
			await physics_frame
			await physics_frame
			var query := PhysicsPointQueryParameters2D.new()
			query.collide_with_areas = true
			var marks := ""
			for point in job.points:
				query.position = Vector2(point[0], point[1])
				marks += "1" if root.world_2d.direct_space_state.intersect_point(query, 1) else "0"
			frames.append({"name": shown.get_meta("frame"), "marks": marks})
		results.append(frames)
		scene.free()
	print("RESULT ", JSON.stringify(results))
	quit()
