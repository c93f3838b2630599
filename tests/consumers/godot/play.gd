# Plays the fighter in each way of ways.json, and prints what its hitboxes meet on each frame.
extends SceneTree

var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("ways.json"))


func _initialize() -> void:
	var results := []
	for way in plan.ways:
		results.append(await play(way))
	print("RESULT ", JSON.stringify({"ways": results, "floor": await stand()}))
	quit()


func with_box(node: CollisionObject2D, at: Vector2, size: Vector2) -> CollisionObject2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	node.add_child(shape)
	node.position = at
	return node


func is_solid(at: Vector2) -> bool:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = at
	return not root.world_2d.direct_space_state.intersect_point(query).is_empty()


## The user's own animation has the frames in another order than the sheet.
func fighter(way: Dictionary) -> PhysicsBody2D:
	var sheet := ImageTexture.create_from_image(Image.load_from_file("fighter.png"))
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	sprite.sprite_frames.add_animation(way.animation)
	sprite.sprite_frames.set_animation_speed(way.animation, 8)
	for index in way.order:
		var cut := AtlasTexture.new()
		cut.atlas = sheet
		cut.region = Rect2(32 * index, 0, 32, 32)
		sprite.sprite_frames.add_frame(way.animation, cut if way.regions else ImageTexture.create_from_image(cut.get_image()))
	sprite.animation = way.animation
	sprite.scale = Vector2.ONE * way.scale
	sprite.add_child(load("hitboxes.tscn").instantiate())
	var body: PhysicsBody2D = ClassDB.instantiate(way.body)
	body.position = Vector2(plan.start[0], plan.start[1])
	body.add_child(sprite)
	return body


func play(way: Dictionary) -> Dictionary:
	var world := Node2D.new()
	var targets := []
	for at in plan.targets:
		targets.append(with_box(Area2D.new(), Vector2(at[0], at[1]), Vector2.ONE))
		world.add_child(targets[-1])
	var body := fighter(way)
	world.add_child(body)
	root.add_child(world)
	await physics_frame
	var sprite: AnimatedSprite2D = body.get_child(0)
	var hitboxes := sprite.get_child(0)
	if way.by_hand:
		hitboxes.follow(sprite)
	sprite.flip_h = way.flip
	var entries := {}
	for name in plan.names:
		hitboxes.get_node(name).area_entered.connect(func(other): entries[[name, other]] = entries.get([name, other], 0) + 1)
	if body is RigidBody2D:
		body.linear_velocity.x = way.speed
	sprite.frame = way.order.find(0.0)
	sprite.play()

	var seen := []
	var most_entries := 0
	var ticks := 0
	var shown := sprite.frame
	while seen.size() < 5:
		await physics_frame
		if body is CharacterBody2D:
			body.velocity.x = way.speed
			body.move_and_slide()
		ticks = ticks + 1 if sprite.frame == shown else 0
		shown = sprite.frame
		if ticks != 4:
			continue
		var hits := {}
		for name in plan.names:
			hits[name] = hitboxes.get_node(name).get_overlapping_areas().map(targets.find).filter(func(i): return i >= 0)
		if "body" in plan.names:
			hits["solid"] = range(targets.size()).filter(func(i): return is_solid(targets[i].position))
		seen.append({"index": way.order[shown], "position": [body.position.x, body.position.y], "hits": hits})
		if seen.size() == 2:
			most_entries = entries.values().max()
	world.free()
	return {"seen": seen, "most_entries": most_entries}


## Where the character comes to rest on a floor whose top is at y = 200.
func stand() -> Array:
	var body: CharacterBody2D = fighter({"animation": "combo", "order": [0, 1, 2, 3], "regions": true, "scale": 2, "body": "CharacterBody2D"})
	root.add_child(body)
	root.add_child(with_box(StaticBody2D.new(), Vector2(100, 210), Vector2(400, 20)))
	body.get_child(0).play()
	var heights := []
	for tick in 120:
		await physics_frame
		body.velocity.y = 300
		body.move_and_slide()
		heights.append(body.position.y)
	return heights.slice(40)
