# A stage on which the arrow keys drive the characters. A game needs none of this.
extends Node3D

const ACCELERATION: float = 2.0
const TURN_RATE: float = 120.0
const CAMERA_OFFSET: Vector3 = Vector3(3.0, 2.0, 4.0)

var _camera: Camera3D = Camera3D.new()
var _label: Label = Label.new()
var _fired: int = 0
var _lean: float = 0.0

@onready var _characters: Array = get_tree().get_nodes_in_group("characters")


func _ready() -> void:
	var sun: DirectionalLight3D = DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-50.0, 30.0, 0.0)
	sun.shadow_enabled = true
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	_camera.environment.background_color = Color(0.62, 0.72, 0.82)
	_camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_camera.environment.ambient_light_color = Color(0.45, 0.47, 0.5)
	_label.position = Vector2(16.0, 16.0)
	for node: Node in [sun, _camera, _label, _make_floor()]:
		add_child(node)


func _process(delta: float) -> void:
	var push: float = Input.get_action_strength("ui_up") - Input.get_action_strength("ui_down")
	var lean: float = Input.get_action_strength("ui_left") - Input.get_action_strength("ui_right")
	var fires: bool = Input.is_action_just_pressed("ui_accept")
	for character: ThrongCharacter in _characters:
		character.speed = maxf(character.speed + push * ACCELERATION * delta, 0.0)
		if lean != _lean:
			character.turn = lean * TURN_RATE
		if fires and not character.triggers().is_empty():
			character.fire(character.triggers()[_fired % character.triggers().size()])
	_fired += int(fires)
	_lean = lean
	if not _characters.is_empty():
		var first: ThrongCharacter = _characters[0]
		_camera.look_at_from_position(first.position + CAMERA_OFFSET, first.position + Vector3.UP, Vector3.UP)
		_label.text = "%s, %.1f m/s\nArrow keys drive, and Enter fires a trigger." % [first.state(), first.speed]


# A chequered floor, so that travel shows.
func _make_floor() -> MeshInstance3D:
	var greys: PackedByteArray = PackedByteArray([110, 125, 125, 110])
	var image: Image = Image.create_from_data(2, 2, false, Image.FORMAT_L8, greys)
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_texture = ImageTexture.create_from_image(image)
	material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	material.uv1_scale = Vector3.ONE * 250.0
	var ground: MeshInstance3D = MeshInstance3D.new()
	ground.mesh = PlaneMesh.new()
	ground.scale = Vector3.ONE * 250.0
	ground.material_override = material
	return ground
