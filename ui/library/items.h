// Look-ups across the library's three kinds of item: clips, characters and props.
#pragma once

#include <QStringList>

#include "engine/document/project.h"

namespace throng {

/// The source behind an item, or the id itself if it is a source's. None for the mannequin.
Id source_of(const Project& project, Id item);

/// Each of a clip's tags once, whether on all of it or on a range.
QStringList tag_names(const ClipEntry& clip);

/// The part of its take that a clip keeps.
Interval kept_time(const ClipEntry& clip, const ClipMeasures& measures);

/// How a clip moves after its corrections, from its measures alone: quick enough for a whole library.
Travel estimated_travel(const ClipEntry& clip, const ClipMeasures& measures);

}  // namespace throng
