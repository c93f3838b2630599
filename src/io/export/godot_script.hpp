#pragma once

#include <string_view>

namespace hitlab::exporting {

// Godot does not test an area that is switched on again until something moves, so it is shapes that are switched.
inline constexpr std::string_view godot_script = R"gd(extends Node2D
## Keeps the hitboxes in step with a sprite's frame, flip and scale. Add this scene as a child of an AnimatedSprite2D or a
## Sprite2D. A body's shape is also given to the CharacterBody2D or other body that the sprite is in.
## The metadata has each frame's milliseconds, and each tag's frames.

var _sprite: Node2D
var _body: PhysicsBody2D
var _copies := {} # the body's shapes, by their originals
var _places := {} # in the list of frames, by region, name and index
var _shown := -2
var _leaving := []


func _ready() -> void:
	process_physics_priority = 1000
	var parent := get_parent()
	if (parent is AnimatedSprite2D or parent is Sprite2D) and get_child_count() > 0 and get_child(0) is Area2D:
		follow(parent)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for copy in _copies.values():
			if is_instance_valid(copy):
				copy.queue_free()


## Call it yourself for a scene with a node for each frame. Those then give way to one Area2D for each name.
func follow(sprite: Node2D) -> void:
	_sprite = sprite
	_merge_frame_nodes()
	var frames: Array = get_meta("frames")
	for i in range(frames.size() - 1, -1, -1):
		for key in [frames[i].index, frames[i].name, frames[i].name.get_basename()]:
			_places[key] = i
		if frames[i].has("region"):
			var cut: Array = frames[i].region
			_places[Rect2i(cut[0], cut[1], cut[2], cut[3])] = i
	var above := sprite.get_parent()
	while above and not above is PhysicsBody2D:
		above = above.get_parent()
	_body = above
	for area in get_children():
		if _body and area.get_meta("body", false):
			for shape in area.get_children():
				_copies[shape] = shape.duplicate()
				_body.add_child.call_deferred(_copies[shape])
	_follow_picture()


## The sprite's frame in the list of frames, or -1.
func frame_index() -> int:
	if _sprite is Sprite2D:
		return _places.get(_sprite.frame, -1)
	if not _sprite.sprite_frames or not _sprite.sprite_frames.has_animation(_sprite.animation):
		return -1
	var texture: Texture2D = _sprite.sprite_frames.get_frame_texture(_sprite.animation, _sprite.frame)
	if not texture:
		return -1
	var tag: Array = get_meta("animations").get(String(_sprite.animation), [])
	var tagged: int = tag[_sprite.frame] if _sprite.frame < tag.size() else -1
	var key = Rect2i(texture.region) if texture is AtlasTexture else texture.resource_path.get_file()
	# Frames that look alike may share a region.
	if _places.has(key) and (tagged < 0 or not _same_region(tagged, _places[key])):
		return _places[key]
	return tagged if tagged >= 0 else _places.get(_sprite.frame, -1)


func _same_region(a: int, b: int) -> bool:
	var frames: Array = get_meta("frames")
	return frames[a].has("region") and frames[a].region == frames[b].region


func _physics_process(_delta: float) -> void:
	if not is_instance_valid(_sprite):
		return
	for shape in _leaving:
		_switch(shape, false)
	_leaving.clear()
	var index := _follow_picture()
	if index == _shown:
		return
	for area in get_children():
		if not area is Area2D:
			continue
		var shapes := area.get_children().filter(func(shape): return shape.has_meta("frames"))
		var wanted := shapes.filter(func(shape): return index in shape.get_meta("frames"))
		for shape in shapes:
			# The last frame's shapes stay for one tick, so that an overlap that goes on is signalled only once.
			if wanted and _shown >= 0 and not shape.disabled and shape not in wanted:
				_leaving.append(shape)
			else:
				_switch(shape, shape in wanted)
	_shown = index


func _follow_picture() -> int:
	var index := frame_index()
	if index < 0:
		return index
	var frame: Dictionary = get_meta("frames")[index]
	var half := Vector2(frame.size[0], frame.size[1]) / 2
	var flip := Vector2(-1 if _sprite.flip_h else 1, -1 if _sprite.flip_v else 1)
	var middle: Vector2 = _sprite.offset + (Vector2.ZERO if _sprite.centered else half)
	var local := Transform2D(0, flip, 0, middle + (Vector2(frame.origin[0], frame.origin[1]) - half) * flip)
	if get_parent() != _sprite:
		global_transform = _sprite.global_transform * local
	elif transform != local:
		transform = local
	for shape in _copies:
		var placed: Transform2D = _body.global_transform.affine_inverse() * shape.global_transform
		if not _copies[shape].transform.is_equal_approx(placed):
			_copies[shape].transform = placed
	return index


func _switch(shape: Node2D, on: bool) -> void:
	for each in [shape, _copies.get(shape)]:
		if each and each.disabled == on:
			each.disabled = not on
			each.visible = on


func _merge_frame_nodes() -> void:
	var groups := get_children().filter(func(node): return node.has_meta("frame"))
	for group in groups:
		remove_child(group)
		group.queue_free()
	for i in groups.size():
		for old in groups[i].get_children():
			if not has_node(NodePath(old.name)):
				var area := Area2D.new()
				area.name = old.name
				add_child(area)
			for shape in old.get_children():
				var copy: Node2D = shape.duplicate()
				copy.set_meta("frames", [i])
				_switch(copy, false)
				get_node(NodePath(old.name)).add_child(copy)
)gd";

}  // namespace hitlab::exporting
