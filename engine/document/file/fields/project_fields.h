// What project.json holds. Each struct lists its fields once, for both reading and writing: to store a
// new field, add its line. Files that lack it give it its default.
#pragma once

#include "engine/document/file/fields/graph_fields.h"
#include "engine/document/file/fields/source_fields.h"
#include "engine/document/file/fields/style_fields.h"

namespace throng::project_file {

void describe(Of<StoredProject>, auto field) {
    field("last_id", &Project::last_id);
    field("crowd", &Project::crowd);
    field("matching", &Project::matching);
    field("graph", &Project::graph);
    field("export_presets", &Project::export_presets);
    field("clip_tolerance_m", &Project::clip_tolerance_m);
    field("characters", &Project::characters);
    field("clips", &Project::clips);
    field("sources", &StoredProject::stored_sources);
    field("styles", &Project::styles);
}

void describe(Of<CrowdSettings>, auto field) {
    field("scenario", &CrowdSettings::scenario);
    field("agents", &CrowdSettings::agents);
    field("seed", &CrowdSettings::seed);
    field("animate", &CrowdSettings::animate);
    field("manner", &CrowdSettings::manner);
}

void describe(Of<Manner>, auto field) {
    field("styles", &Manner::styles);
    field("emotion", &Manner::emotion);
    field("energy", &Manner::energy);
    field("variation", &Manner::variation);
}

void describe(Of<StyleWeight>, auto field) {
    field("name", &StyleWeight::name);
    field("weight", &StyleWeight::weight);
    field("share", &StyleWeight::share);
}

void describe(Of<ExportPreset>, auto field) {
    field("name", &ExportPreset::name);
    field("target", &ExportPreset::target);
    field("folder", &ExportPreset::folder);
    field("options", &ExportPreset::options);
}

void describe(Of<CharacterEntry>, auto field) {
    field("id", &CharacterEntry::id);
    field("source", &CharacterEntry::source);
    field("name", &CharacterEntry::name);
    field("in_crowd", &CharacterEntry::in_crowd);
    field("keep_original_size", &CharacterEntry::keep_original_size);
    field("retarget", &CharacterEntry::retarget);
    field("parts", &CharacterEntry::parts);
    field("attachments", &CharacterEntry::attachments);
}

void describe(Of<RetargetSettings>, auto field) {
    field("arm_spacing", &RetargetSettings::arm_spacing);
    field("muscle_limits", &RetargetSettings::muscle_limits);
}

void describe(Of<MuscleRange>, auto field) {
    field("low", &MuscleRange::low);
    field("high", &MuscleRange::high);
}

void describe(Of<Attachment>, auto field) {
    field("prop", &Attachment::prop);
    field("joint", &Attachment::joint);
    field("offset", &Attachment::offset);
    field("rotation", &Attachment::rotation);
    field("scale", &Attachment::scale);
}

void describe(Of<ClipEntry>, auto field) {
    field("id", &ClipEntry::id);
    field("source", &ClipEntry::source);
    field("take", &ClipEntry::take);
    field("name", &ClipEntry::name);
    field("corrections", &ClipEntry::corrections);
}

void describe(Of<ClipCorrections>, auto field) {
    field("contacts", &ClipCorrections::contacts);
    field("trim", &ClipCorrections::trim);
    field("loop", &ClipCorrections::loop);
    field("locomotion", &ClipCorrections::locomotion);
    field("mirror", &ClipCorrections::mirror);
    field("lock_feet", &ClipCorrections::lock_feet);
    field("clean", &ClipCorrections::clean);
    field("straighten", &ClipCorrections::straighten);
    field("speed_curve", &ClipCorrections::speed_curve);
    field("events", &ClipCorrections::events);
    field("tags", &ClipCorrections::tags);
    field("exclusions", &ClipCorrections::exclusions);
}

void describe(Of<SpeedKey>, auto field) {
    field("time_s", &SpeedKey::time_s);
    field("speed_m_s", &SpeedKey::speed_m_s);
}

void describe(Of<Event>, auto field) {
    field("name", &Event::name);
    field("time_s", &Event::time_s);
}

void describe(Of<TagRange>, auto field) {
    field("name", &TagRange::name);
    field("time", &TagRange::time);
}

}  // namespace throng::project_file
