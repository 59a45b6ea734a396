# Loads an export's main scene, and drives its first character through the trials in "res://trials.json".
# Prints a line of JSON with what it did in each.
extends SceneTree

const TICK: float = 1.0 / 60.0

var _markers: Array = []
var _states: Array = []


func _initialize() -> void:
	call_deferred("_run")


func _run() -> void:
	root.add_child(load(ProjectSettings.get_setting("application/run/main_scene")).instance())
	var character: Spatial = get_nodes_in_group("characters")[0]
	character.connect("marker", self, "_note", [_markers])
	character.connect("state_changed", self, "_note", [_states])
	var file: File = File.new()
	file.open("res://trials.json", File.READ)
	var results: Array = []
	for trial in parse_json(file.get_as_text()):
		results.append(_try(character, trial))
	print("RESULTS ", to_json(results))
	quit()


func _note(what: String, list: Array) -> void:
	list.append(what)


func _try(character: Spatial, trial: Dictionary) -> Dictionary:
	_states.clear()
	for parameter in trial.set:
		character.set_parameter(parameter, trial.set[parameter])
	for _tick in 90:
		character.step(TICK)
	_markers.clear()
	var skeleton: Skeleton = character.get_node("Model/Skeleton")
	var foot: int = skeleton.find_bone(trial.get("foot", ""))
	var travel: Vector3 = Vector3.ZERO
	var turned: float = 0.0
	var foot_speeds: Array = []
	for _tick in int(trial.seconds / TICK):
		var before: Transform = character.transform
		var foot_before: Vector3 = _place_of(skeleton, foot)
		character.step(TICK)
		var moved: Transform = before.affine_inverse() * character.transform
		travel += moved.origin
		turned += moved.basis.get_euler().y
		foot_speeds.append((_place_of(skeleton, foot) - foot_before).length() / TICK)
	foot_speeds.sort()
	return {
		"state": character.get_node("AnimationTree").get("parameters/playback").get_current_node(),
		"states": _states.duplicate(),
		"speed": travel.length() / trial.seconds,
		"direction": rad2deg(atan2(travel.x, travel.z)),
		"turn": rad2deg(turned) / trial.seconds,
		"left_steps": _markers.count("left_down"),
		# A walker's foot is planted for well over this share of the time.
		"planted_foot_speed": foot_speeds[int(foot_speeds.size() * 0.25)],
	}


func _place_of(skeleton: Skeleton, bone: int) -> Vector3:
	return skeleton.global_transform * skeleton.get_bone_global_pose(bone).origin if bone >= 0 else Vector3.ZERO
