# Plays a character's AnimationTree as the manifest's controller says, and moves by its root motion.
extends Spatial

signal state_changed(state_name)
signal marker(marker_name)

const HALF_LIVES_TO_SETTLE: float = 3.3
# Cycles play at most this much faster than they were made.
const MOST_HURRY: float = 3.0

export var character_id: int = 0
export(String, FILE, "*.json") var manifest: String = "res://characters/manifest.json"
# Metres a second.
export var speed: float = 0.0
# Degrees a second, to the left.
export var turn: float = 0.0
# Degrees from the facing to the travel, to the left.
export var direction: float = 0.0
# Picks among the parts that are alternatives.
export var look: int = 0

var _clips: Array = []
var _controller: Dictionary = {}
var _values: Array = []
var _eased: Dictionary = {}
var _state: int = 0
var _lengths: float = 0.0
var _lengths_before: float = 0.0
var _fade_left: float = 0.0
var _playback: AnimationNodeStateMachinePlayback

onready var _tree: AnimationTree = $AnimationTree


func _ready() -> void:
	for character in _read_manifest().characters:
		if int(character.id) == character_id:
			_clips = character.clips
			_controller = character.controller
			_pick_parts(character.part_choices)
	for parameter in _controller.parameters:
		_values.append(parameter.initial)
	_find_root_track()
	_playback = AnimationNodeStateMachinePlayback.new()
	_tree.set("parameters/playback", _playback)
	_tree.process_mode = AnimationTree.ANIMATION_PROCESS_MANUAL
	_playback.start(state())
	_act("on_enter", 0.0)


func _physics_process(delta: float) -> void:
	step(delta)


func state() -> String:
	return _controller.states[_state].name


func triggers() -> Array:
	var names: Array = []
	for parameter in _controller.parameters:
		if parameter.type == "trigger":
			names.append(parameter.name)
	return names


func set_parameter(parameter_name: String, value: float) -> void:
	for index in _values.size():
		if _controller.parameters[index].name == parameter_name:
			_values[index] = value
			if _controller.parameters[index].source != "none":
				set(_controller.parameters[index].source, value)
			return
	push_error("The graph has no parameter " + parameter_name)


func fire(trigger_name: String) -> void:
	set_parameter(trigger_name, 1.0)


func step(delta: float) -> void:
	for index in _values.size():
		if _controller.parameters[index].source != "none":
			_values[index] = get(_controller.parameters[index].source)
	_fade_left -= delta
	if _fade_left <= 0.0 and _playback.get_current_node() == state():
		_take_transition()
	_act("on_update", delta)
	var playing: Dictionary = _play(int(_controller.states[_state].pose), "parameters/" + state(), delta)
	_lengths_before = _lengths
	_lengths += playing.laps_per_s * delta
	_emit_markers(_clips[playing.clip])
	_tree.advance(delta)
	var moved: Transform = _tree.get_root_motion_transform()
	translate_object_local(moved.origin)
	rotate_object_local(Vector3.UP, playing.get("turn", moved.basis.get_euler().y))


func _read_manifest() -> Dictionary:
	# The script keeps it, so that a crowd reads it once.
	var key: String = "manifest_" + manifest.md5_text()
	if not get_script().has_meta(key):
		var file: File = File.new()
		if file.open(manifest, File.READ) != OK:
			push_error("Cannot read " + manifest)
		get_script().set_meta(key, parse_json(file.get_as_text()))
	return get_script().get_meta(key)


# The importer renames the skeleton where a part or a joint has its usual name.
func _find_root_track() -> void:
	var first: Animation = _tree.get_node(_tree.anim_player).get_animation(_clips[0].name)
	var root_joint: String = _tree.root_motion_track.get_concatenated_subnames()
	for track in first.get_track_count():
		if first.track_get_path(track).get_concatenated_subnames() == root_joint:
			_tree.root_motion_track = first.track_get_path(track)


func _pick_parts(choices: Array) -> void:
	for choice in choices:
		for index in choice.size():
			var part: Spatial = $Model.find_node(choice[index].replace(".", ""), true, false)
			if part != null:
				part.visible = index == look % int(max(choice.size(), 2))


func _act(list: String, delta: float) -> void:
	for action in _controller.states[_state][list]:
		var index: int = int(action.parameter)
		_values[index] = action.keep * _values[index] + action.value + action.per_second * delta


func _take_transition() -> void:
	for transition in _controller.transitions:
		var from: int = int(transition.from)
		if (from == _state or from < 0) and _is_open(transition):
			var is_triggered: bool = false
			for condition in transition.conditions:
				if _controller.parameters[int(condition.parameter)].type == "trigger":
					_values[int(condition.parameter)] = 0.0
					is_triggered = true
			if from >= 0 or is_triggered or int(transition.to) != _state:
				_enter(int(transition.to), transition.duration_s)
			return


func _is_open(transition: Dictionary) -> bool:
	for condition in transition.conditions:
		var value: float = _values[int(condition.parameter)]
		if value <= condition.value if condition.above else value >= condition.value:
			return false
	var exit_time: float = transition.exit_time
	var pose: Dictionary = _controller.poses[int(_controller.states[_state].pose)]
	if exit_time < 0.0 or (pose.kind == "clip" and not _clips[int(pose.clip)].loop):
		return _lengths >= exit_time
	return _lengths >= exit_time and floor(_lengths - exit_time) > floor(_lengths_before - exit_time)


func _enter(next: int, seconds: float) -> void:
	var left: String = state()
	_act("on_exit", 0.0)
	_state = next
	_lengths = 0.0
	_lengths_before = 0.0
	_fade_left = seconds
	if left == state():
		_playback.start(left)
	else:
		var machine: AnimationNodeStateMachine = _tree.tree_root
		if not machine.has_transition(left, state()):
			var arrow: AnimationNodeStateMachineTransition = AnimationNodeStateMachineTransition.new()
			arrow.xfade_time = seconds
			machine.add_transition(left, state(), arrow)
		_playback.travel(state())
	_act("on_enter", 0.0)
	emit_signal("state_changed", state())


# Sets a pose's blends and rate. Returns its leading clip, its laps a second, and perhaps its turn.
func _play(index: int, path: String, delta: float) -> Dictionary:
	var pose: Dictionary = _controller.poses[index]
	if pose.kind == "clip":
		_tree.set(path + "/rate/scale", pose.speed)
		return {"clip": int(pose.clip), "laps_per_s": pose.speed / _clips[int(pose.clip)].duration_s}
	var at: Vector3 = _ease_inputs(index, delta)
	if pose.kind == "grid":
		return _play_grid(pose, at, path, delta)
	_tree.set(path + "/pose/blend_position", at.x)
	var played: Array = []
	for child in pose.poses:
		played.append(_play(int(child), "%s/pose/%d" % [path, played.size()], delta))
	return played[int(clamp(round(at.x), 0, played.size() - 1))]


func _ease_inputs(index: int, delta: float) -> Vector3:
	var pose: Dictionary = _controller.poses[index]
	var share: float = 1.0 - pow(0.5, delta * HALF_LIVES_TO_SETTLE / max(pose.smoothing_s, 0.001))
	share = share if _lengths > 0.0 and _eased.has(index) else 1.0
	var at: Vector3 = _eased.get(index, Vector3.ZERO)
	for axis in pose.axes.size():
		var gap: float = _values[int(pose.axes[axis].parameter)] - at[axis]
		if pose.axes[axis].kind == "direction":
			at[axis] = wrapf(at[axis] + wrapf(gap, -180.0, 180.0) * share, -180.0, 180.0)
		else:
			at[axis] += gap * share
	_eased[index] = at
	return at


func _play_grid(pose: Dictionary, at: Vector3, path: String, delta: float) -> Dictionary:
	var places: Array = []
	for layer in pose.layers:
		var position_path: String = "%s/pose/%d/blend_position" % [path, places.size()]
		var row: float = clamp(at.x, layer.rows.front(), layer.rows.back())
		var column: float = clamp(at.y, layer.columns.front(), layer.columns.back())
		if layer.rows.size() > 1 and layer.columns.size() > 1:
			_tree.set(position_path, Vector2(column, row))
		else:
			_tree.set(position_path, column if layer.columns.size() > 1 else row)
		places.append(layer.at)
	_tree.set(path + "/pose/blend_position", at.z)
	var playing: Dictionary = _blend_cycles(pose, places, at)
	var rate: float = playing.cadence if playing.cadence > 0.0 else 1.0
	if pose.follows_steering and playing.stride.length() > 0.001:
		rate = min(max(at.x, 0.0) / playing.stride.length(), MOST_HURRY * rate)
	_tree.set(path + "/rate/scale", rate)
	playing.laps_per_s = rate / _clips[playing.clip].duration_s
	for axis in pose.axes.size():
		if pose.follows_steering and pose.axes[axis].kind == "turn":
			playing.turn = deg2rad(at[axis]) * delta
	return playing


# The heaviest cycle's clip, the blend's stride, and the strides a second of the cycles that step.
func _blend_cycles(pose: Dictionary, places: Array, at: Vector3) -> Dictionary:
	var blend: Dictionary = {"clip": 0, "stride": Vector2.ZERO, "cadence": 0.0}
	var heaviest: float = 0.0
	var stepping: float = 0.0
	for level in _neighbours(places, at.z):
		var layer: Dictionary = pose.layers[int(level.x)]
		for row in _neighbours(layer.rows, at.x):
			for column in _neighbours(layer.columns, at.y):
				var cycle: Dictionary = layer.cycles[int(row.x * layer.columns.size() + column.x)]
				var weight: float = level.y * row.y * column.y
				if cycle.steps:
					blend.stride += Vector2(cycle.stride_m[0], cycle.stride_m[1]) * weight
					blend.cadence += cycle.laps_per_s * weight
					stepping += weight
				if weight > heaviest:
					heaviest = weight
					blend.clip = int(cycle.clip)
	blend.cadence /= max(stepping, 0.000001)
	return blend


# The one or two of some rising values that lie round another, each as its index and its weight.
func _neighbours(values: Array, at: float) -> Array:
	for index in range(1, values.size()):
		if at < values[index]:
			var share: float = max(inverse_lerp(values[index - 1], values[index], at), 0.0)
			return [Vector2(index - 1, 1.0 - share), Vector2(index, share)]
	return [Vector2(values.size() - 1, 1.0)]


func _emit_markers(clip: Dictionary) -> void:
	for entry in clip.markers + clip.events:
		var due: float = entry.time_s / clip.duration_s
		if clip.loop:
			due += ceil(_lengths_before - due)
		if _lengths_before <= due and due < _lengths:
			emit_signal("marker", entry.name)
