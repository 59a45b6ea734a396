"""Imports a Throng export into the open Unreal project: characters, clips, markers and blend spaces.

Run it from Tools > Execute Python Script. It reads manifest.json, beside it.
"""

import json
import re
from pathlib import Path
from typing import Any, Dict, List, Tuple

import unreal

Json = Dict[str, Any]
Sample = Tuple[float, float, int]
"""A place across and up a blend space, and the index of the clip there."""

FOLDER = Path(__file__).resolve().parent
DESTINATION = "/Game/Throng"
MARKER_TRACK = "Throng"
CENTIMETRES = 100.0


def import_file(file: str, destination: str) -> List[unreal.Object]:
    """Returns the assets that are in the destination afterwards."""
    pipeline = unreal.InterchangeGenericAssetsPipeline()
    animation = pipeline.get_editor_property("animation_pipeline")
    animation.set_editor_property("use30_hz_to_bake_bone_animation", False)
    animation.set_editor_property("custom_bone_animation_sample_rate", 60)
    animation.set_editor_property("snap_to_closest_frame_boundary", True)
    options = unreal.InterchangePipelineStackOverride()
    options.add_pipeline(pipeline)
    options.add_pipeline(unreal.InterchangeGLTFPipeline())

    task = unreal.AssetImportTask()
    task.set_editor_properties({
        "filename": str(FOLDER / file),
        "destination_path": destination,
        "options": options,
        "automated": True,
        "replace_existing": True,
    })
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    task.get_objects()  # Waits for the import to end.
    return [unreal.load_asset(path) for path in unreal.EditorAssetLibrary.list_assets(destination)]


def find_sequence(assets: List[unreal.Object], clip: Json) -> unreal.AnimSequence:
    """The importer puts the file's name before a clip's, so the shortest name that ends so is the one."""
    found = [
        asset for asset in assets
        if isinstance(asset, unreal.AnimSequence) and str(asset.get_name()).endswith(clip["name"])
    ]
    if not found:
        raise RuntimeError("The importer made no sequence for the clip " + clip["name"])
    return min(found, key=lambda asset: len(str(asset.get_name())))


def mark_sequence(sequence: unreal.AnimSequence, clip: Json) -> None:
    library = unreal.AnimationLibrary
    sequence.set_editor_property("enable_root_motion", True)
    sequence.set_editor_property("loop", clip["loop"])
    if library.is_valid_anim_notify_track_name(sequence, MARKER_TRACK):
        library.remove_animation_notify_track(sequence, MARKER_TRACK)
    library.add_animation_notify_track(sequence, MARKER_TRACK)
    length = library.get_sequence_length(sequence)
    for marker in clip["markers"]:
        if marker["name"] in ("left_down", "right_down"):
            library.add_animation_sync_marker(sequence, marker["name"], min(marker["time_s"], length), MARKER_TRACK)
    for event in clip["markers"] + clip["events"]:
        notify = library.add_animation_notify_event(
            sequence, MARKER_TRACK, min(event["time_s"], length), unreal.AnimNotify_PlayMontageNotify)
        notify.set_editor_property("notify_name", event["name"])


def planes_of(pose: Json) -> List[Tuple[str, List[Json], List[Sample]]]:
    """Unreal's spaces have two axes, so a grid of three is given as two planes through it."""
    layers = pose["layers"]
    main = min(layers, key=lambda layer: abs(float(layer["at"])))
    planes = [(pose["name"], pose["axes"][:2], [
        (row, column, main["cycles"][row_index * len(main["columns"]) + column_index]["clip"])
        for row_index, row in enumerate(main["rows"])
        for column_index, column in enumerate(main["columns"])
    ])]
    if len(layers) > 1:
        samples = []
        for layer in layers:
            columns: List[float] = layer["columns"]
            middle = columns.index(min(columns, key=abs))
            for row_index, row in enumerate(layer["rows"]):
                samples.append((row, layer["at"], layer["cycles"][row_index * len(columns) + middle]["clip"]))
        axis = pose["axes"][2]
        planes.append((pose["name"] + "_" + axis["label"], [pose["axes"][0], axis], samples))
    return planes


def unit_of(axis: Json) -> float:
    """Unreal's speeds are in centimetres, and its angles are positive to the right."""
    return {"speed": CENTIMETRES, "turn": -1.0, "direction": -1.0}.get(axis["kind"], 1.0)


def make_axis(axis: Json, values: List[float]) -> unreal.BlendParameter:
    parameter = unreal.BlendParameter()
    parameter.set_editor_properties({
        "display_name": axis["label"],
        "min": min(values),
        "max": max(max(values), min(values) + 1.0),
        "grid_num": 8,
    })
    return parameter


def make_blend_space(
    path: str, axes: List[Json], samples: List[Sample], sequences: List[unreal.AnimSequence]
) -> None:
    if unreal.EditorAssetLibrary.does_asset_exist(path):
        space = unreal.load_asset(path)
    else:
        is_line = len(axes) == 1
        factory = unreal.BlendSpaceFactory1D() if is_line else unreal.BlendSpaceFactoryNew()
        factory.set_editor_property("target_skeleton", sequences[0].get_editor_property("skeleton"))
        folder, name = path.rsplit("/", 1)
        space = unreal.AssetToolsHelpers.get_asset_tools().create_asset(
            name, folder, unreal.BlendSpace1D if is_line else unreal.BlendSpace, factory)
    places = [[value * unit_of(axis) for value, axis in zip(sample, axes)] for sample in samples]
    parameters = list(space.get_editor_property("blend_parameters"))
    for index, axis in enumerate(axes):
        parameters[index] = make_axis(axis, [place[index] for place in places])
    space.set_editor_property("blend_parameters", parameters)
    data = []
    for place, sample in zip(places, samples):
        data.append(unreal.BlendSample())
        data[-1].set_editor_properties({
            "animation": sequences[sample[2]],
            "sample_value": unreal.Vector(*place),
        })
    space.set_editor_property("sample_data", data)
    # Only the blend space's editor joins its samples into triangles.
    unreal.get_editor_subsystem(unreal.AssetEditorSubsystem).open_editor_for_assets([space])


def asset_name(text: str) -> str:
    return re.sub(r"\W", "_", text)


def import_character(character: Json) -> None:
    destination = DESTINATION + "/" + asset_name(character["stem"])
    assets = import_file(character["file"], destination)
    sequences = [find_sequence(assets, clip) for clip in character["clips"]]
    for sequence, clip in zip(sequences, character["clips"]):
        mark_sequence(sequence, clip)
    for pose in character["controller"]["poses"]:
        if pose["kind"] == "grid":
            for name, axes, samples in planes_of(pose):
                make_blend_space(destination + "/BS_" + asset_name(name), axes, samples, sequences)


def may_replace() -> bool:
    if not unreal.EditorAssetLibrary.does_directory_have_assets(DESTINATION):
        return True
    answer = unreal.EditorDialog.show_message(
        "Throng", "The assets in " + DESTINATION + " will be imported again. Edits to them are lost. Go on?",
        unreal.AppMsgType.YES_NO, unreal.AppReturnType.YES)
    return bool(answer == unreal.AppReturnType.YES)


def main() -> None:
    if not may_replace():
        return
    manifest = json.loads((FOLDER / "manifest.json").read_text(encoding="utf-8"))
    for character in manifest["characters"]:
        import_character(character)
    if manifest["scene"]:
        import_file(manifest["scene"], DESTINATION + "/Scene")
    unreal.EditorAssetLibrary.save_directory(DESTINATION)
    unreal.log("Throng: imported into " + DESTINATION)


if __name__ == "__main__":
    main()
