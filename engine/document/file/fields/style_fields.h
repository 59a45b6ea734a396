// A style's fields, in a project and in a file of its own.
#pragma once

#include "engine/document/file/fields/forms.h"
#include "engine/document/styles/style_file.h"

namespace throng::project_file {

void describe(Of<StyleEntry>, auto field) {
    field("id", &StyleEntry::id);
    field("name", &StyleEntry::name);
    field("style", &StyleEntry::style);
}

void describe(Of<NamedStyle>, auto field) {
    field("name", &NamedStyle::name);
    field("style", &NamedStyle::style);
}

void describe(Of<Style>, auto field) {
    field("settings", &Style::settings);
    field("mask", &Style::mask);
    field("hold", &Style::hold);
    field("held_pose", &Style::held_pose);
    field("posture", &Style::posture);
    field("cycle", &Style::cycle);
    field("gains", &Style::gains);
    field("octaves", &Style::octaves);
    field("knots", &Style::knots);
    field("signal", &Style::signal);
}

void describe(Of<StyleSettings>, auto field) {
    field("weight", &StyleSettings::weight);
    field("amplitude", &StyleSettings::amplitude);
    field("tempo", &StyleSettings::tempo);
    field("pace", &StyleSettings::pace);
    field("noise_s", &StyleSettings::noise_s);
}

}  // namespace throng::project_file
