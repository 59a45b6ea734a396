// The fields of an imported file, with all that was measured in it.
#pragma once

#include "engine/document/file/fields/forms.h"
#include "engine/document/file/stored.h"

namespace throng::project_file {

void describe(Of<StoredSource>, auto field) {
    field("id", &Source::id);
    field("path", &Source::path);
    field("relative_path", &StoredSource::relative_path);
    field("stamp", &Source::stamp);
    field("corrections", &Source::rig_corrections);
    field("credit", &Source::credit);
    field("followed", &Source::followed);
    field("accepted_warnings", &Source::accepted_warnings);
    field("measured", &StoredSource::measured);
}

void describe(Of<FileStamp>, auto field) {
    field("bytes", &FileStamp::bytes);
    field("modified_ns", &FileStamp::modified_ns);
    field("hash", &FileStamp::hash);
}

void describe(Of<RigCorrections>, auto field) {
    field("roles", &RigCorrections::roles);
    field("rest_rotations", &RigCorrections::rest_rotations);
}

void describe(Of<AnalysedAsset>, auto field) {
    field("normalisation", &AnalysedAsset::normalisation);
    field("body", &AnalysedAsset::body);
    field("clips", &AnalysedAsset::measures);
}

void describe(Of<Normalisation>, auto field) {
    field("unit_m", &Normalisation::unit_m);
    field("resized_by", &Normalisation::resized_by);
    field("turned_by", &Normalisation::turned_by);
}

void describe(Of<FoundRig>, auto field) {
    field("rig", &FoundRig::rig);
    field("roles", &FoundRig::roles);
    field("warnings", &FoundRig::warnings);
}

/// Its skeleton is the asset's.
void describe(Of<Rig>, auto field) {
    field("humanoid", &Rig::humanoid);
    field("reference_pose", &Rig::reference_pose);
    field("legs", &Rig::legs);
    field("opposites", &Rig::opposites);
    field("pelvis", &Rig::pelvis);
    field("height_m", &Rig::height_m);
    field("leg_length_m", &Rig::leg_length_m);
    field("arm_clearance", &Rig::arm_clearance);
}

void describe(Of<Transform>, auto field) {
    field("rotation", &Transform::rotation);
    field("position", &Transform::position);
}

void describe(Of<Leg>, auto field) {
    field("label", &Leg::label);
    field("hip", &Leg::hip);
    field("knee", &Leg::knee);
    field("ankle", &Leg::ankle);
    field("toe", &Leg::toe);
}

void describe(Of<ClipMeasures>, auto field) {
    field("usable", &ClipMeasures::usable);
    field("contacts", &ClipMeasures::contacts);
    field("in_place", &ClipMeasures::in_place);
    field("travel", &ClipMeasures::travel);
    field("slide_m_s", &ClipMeasures::slide_m_s);
    field("locomotion", &ClipMeasures::locomotion);
    field("why_not_locomotion", &ClipMeasures::why_not_locomotion);
    field("segments", &ClipMeasures::segments);
    field("best_loop", &ClipMeasures::best_loop);
    field("is_cycle", &ClipMeasures::is_cycle);
    field("glitches", &ClipMeasures::glitches);
}

void describe(Of<Travel>, auto field) {
    field("speed_m_s", &Travel::speed_m_s);
    field("turn_rad_s", &Travel::turn_rad_s);
    field("direction", &Travel::direction);
}

void describe(Of<Segment>, auto field) {
    field("time", &Segment::time);
    field("activity", &Segment::activity);
    field("travel", &Segment::travel);
}

void describe(Of<Loop>, auto field) {
    field("time", &Loop::time);
    field("quality", &Loop::quality);
}

void describe(Of<LoopQuality>, auto field) {
    field("pose", &LoopQuality::pose);
    field("rotation", &LoopQuality::rotation);
    field("position", &LoopQuality::position);
}

}  // namespace throng::project_file
