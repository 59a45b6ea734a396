# Plays a character's AnimationTree as the manifest's controller says, and moves by its root motion.
class_name ThrongCharacter
extends Node3D

signal state_changed(state_name: String)
signal marker(marker_name: String)

const HALF_LIVES_TO_SETTLE: float = 3.3
# Cycles play at most this much faster than they were made.
const MOST_HURRY: float = 3.0

@export var character_id: int = 0
@export_file("*.json") var manifest: String = "res://characters/manifest.json"
## Metres a second.
@export var speed: float = 0.0
## Degrees a second, to the left.
@export var turn: float = 0.0
## Degrees from the facing to the travel, to the left.
@export var direction: float = 0.0
## Picks among the parts that are alternatives.
@export var look: int = 0

# Held, so that a crowd loads it once.
var _manifest: JSON
var _clips: Array = []
var _controller: Dictionary = {}
var _values: Array = []
var _eased: Dictionary = {}
var _state: int = 0
var _lengths: float = 0.0
var _lengths_before: float = 0.0
var _fade_left: float = 0.0
var _playback: AnimationNodeStateMachinePlayback

@onready var _tree: AnimationTree = $AnimationTree


func _ready() -> void:
	_manifest = load(manifest)
	for character: Dictionary in _manifest.data.characters:
		if int(character.id) == character_id:
			_clips = character.clips
			_controller = character.controller
			_pick_parts(character.part_choices)
	for parameter: Dictionary in _controller.parameters:
		_values.append(parameter.initial)
	_prepare_animations()
	_tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	_playback = _tree.get("parameters/playback")
	_act("on_enter", 0.0)


func _physics_process(delta: float) -> void:
	step(delta)


func state() -> String:
	return _controller.states[_state].name


func triggers() -> Array:
	var names: Array = []
	for parameter: Dictionary in _controller.parameters:
		if parameter.type == "trigger":
			names.append(parameter.name)
	return names


func set_parameter(parameter_name: String, value: float) -> void:
	for index: int in _values.size():
		if _controller.parameters[index].name == parameter_name:
			_values[index] = value
			if _controller.parameters[index].source != "none":
				set(_controller.parameters[index].source, value)
			return
	push_error("The graph has no parameter " + parameter_name)


func fire(trigger_name: String) -> void:
	set_parameter(trigger_name, 1.0)


func step(delta: float) -> void:
	for index: int in _values.size():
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
	translate_object_local(_tree.get_root_motion_position())
	var turned: float = _tree.get_root_motion_rotation().get_euler().y
	rotate_object_local(Vector3.UP, playing.get("turn", turned))


# Sets the loops, and finds the root's track under whatever path the importer gave it.
func _prepare_animations() -> void:
	var player: AnimationPlayer = _tree.get_node(_tree.anim_player)
	for clip: Dictionary in _clips:
		var animation: Animation = player.get_animation(clip.name)
		animation.loop_mode = Animation.LOOP_LINEAR if clip.loop else Animation.LOOP_NONE
	var first: Animation = player.get_animation(_clips[0].name)
	var root_joint: String = _tree.root_motion_track.get_concatenated_subnames()
	for track: int in first.get_track_count():
		if first.track_get_path(track).get_concatenated_subnames() == root_joint:
			_tree.root_motion_track = first.track_get_path(track)


func _pick_parts(choices: Array) -> void:
	for choice: Array in choices:
		for index: int in choice.size():
			var part: Node3D = $Model.find_child(choice[index].validate_node_name(), true, false)
			if part != null:
				part.visible = index == look % maxi(choice.size(), 2)


func _act(list: String, delta: float) -> void:
	for action: Dictionary in _controller.states[_state][list]:
		var index: int = int(action.parameter)
		_values[index] = action.keep * _values[index] + action.value + action.per_second * delta


func _take_transition() -> void:
	for transition: Dictionary in _controller.transitions:
		var from: int = int(transition.from)
		if (from == _state or from < 0) and _is_open(transition):
			var is_triggered: bool = false
			for condition: Dictionary in transition.conditions:
				if _controller.parameters[int(condition.parameter)].type == "trigger":
					_values[int(condition.parameter)] = 0.0
					is_triggered = true
			if from >= 0 or is_triggered or int(transition.to) != _state:
				_enter(int(transition.to), transition.duration_s)
			return


func _is_open(transition: Dictionary) -> bool:
	for condition: Dictionary in transition.conditions:
		var value: float = _values[int(condition.parameter)]
		if value <= condition.value if condition.above else value >= condition.value:
			return false
	var exit_time: float = transition.exit_time
	var pose: Dictionary = _controller.poses[int(_controller.states[_state].pose)]
	if exit_time < 0.0 or (pose.kind == "clip" and not _clips[int(pose.clip)].loop):
		return _lengths >= exit_time
	return _lengths >= exit_time and floorf(_lengths - exit_time) > floorf(_lengths_before - exit_time)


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
	state_changed.emit(state())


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
	for child: float in pose.poses:
		played.append(_play(int(child), "%s/pose/%d" % [path, played.size()], delta))
	return played[int(clampf(roundf(at.x), 0, played.size() - 1))]


func _ease_inputs(index: int, delta: float) -> Vector3:
	var pose: Dictionary = _controller.poses[index]
	var share: float = 1.0 - pow(0.5, delta * HALF_LIVES_TO_SETTLE / maxf(pose.smoothing_s, 0.001))
	share = share if _lengths > 0.0 and _eased.has(index) else 1.0
	var at: Vector3 = _eased.get(index, Vector3.ZERO)
	for axis: int in pose.axes.size():
		var gap: float = _values[int(pose.axes[axis].parameter)] - at[axis]
		if pose.axes[axis].kind == "direction":
			at[axis] = wrapf(at[axis] + wrapf(gap, -180.0, 180.0) * share, -180.0, 180.0)
		else:
			at[axis] += gap * share
	_eased[index] = at
	return at


func _play_grid(pose: Dictionary, at: Vector3, path: String, delta: float) -> Dictionary:
	var places: Array = []
	for layer: Dictionary in pose.layers:
		var position_path: String = "%s/pose/%d/blend_position" % [path, places.size()]
		var row: float = clampf(at.x, layer.rows.front(), layer.rows.back())
		var column: float = clampf(at.y, layer.columns.front(), layer.columns.back())
		if layer.rows.size() > 1 and layer.columns.size() > 1:
			_tree.set(position_path, Vector2(column, row))
		else:
			_tree.set(position_path, column if layer.columns.size() > 1 else row)
		places.append(layer.at)
	_tree.set(path + "/pose/blend_position", at.z)
	var playing: Dictionary = _blend_cycles(pose, places, at)
	var rate: float = playing.cadence if playing.cadence > 0.0 else 1.0
	if pose.follows_steering and playing.stride.length() > 0.001:
		rate = minf(maxf(at.x, 0.0) / playing.stride.length(), MOST_HURRY * rate)
	_tree.set(path + "/rate/scale", rate)
	playing.laps_per_s = rate / _clips[playing.clip].duration_s
	for axis: int in pose.axes.size():
		if pose.follows_steering and pose.axes[axis].kind == "turn":
			playing.turn = deg_to_rad(at[axis]) * delta
	return playing


# The heaviest cycle's clip, the blend's stride, and the strides a second of the cycles that step.
func _blend_cycles(pose: Dictionary, places: Array, at: Vector3) -> Dictionary:
	var blend: Dictionary = {"clip": 0, "stride": Vector2.ZERO, "cadence": 0.0}
	var heaviest: float = 0.0
	var stepping: float = 0.0
	for level: Vector2 in _neighbours(places, at.z):
		var layer: Dictionary = pose.layers[int(level.x)]
		for row: Vector2 in _neighbours(layer.rows, at.x):
			for column: Vector2 in _neighbours(layer.columns, at.y):
				var cycle: Dictionary = layer.cycles[int(row.x * layer.columns.size() + column.x)]
				var weight: float = level.y * row.y * column.y
				if cycle.steps:
					blend.stride += Vector2(cycle.stride_m[0], cycle.stride_m[1]) * weight
					blend.cadence += cycle.laps_per_s * weight
					stepping += weight
				if weight > heaviest:
					heaviest = weight
					blend.clip = int(cycle.clip)
	blend.cadence /= maxf(stepping, 0.000001)
	return blend


# The one or two of some rising values that lie round another, each as its index and its weight.
func _neighbours(values: Array, at: float) -> Array:
	for index: int in range(1, values.size()):
		if at < values[index]:
			var share: float = maxf(inverse_lerp(values[index - 1], values[index], at), 0.0)
			return [Vector2(index - 1, 1.0 - share), Vector2(index, share)]
	return [Vector2(values.size() - 1, 1.0)]


func _emit_markers(clip: Dictionary) -> void:
	for entry: Dictionary in clip.markers + clip.events:
		var due: float = entry.time_s / clip.duration_s
		if clip.loop:
			due += ceilf(_lengths_before - due)
		if _lengths_before <= due and due < _lengths:
			marker.emit(entry.name)
