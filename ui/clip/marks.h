// Everything on the timeline that the user can move, as edits of a clip's corrections.
#pragma once

#include "engine/document/project.h"

namespace throng {

inline constexpr float kShortestClipSeconds = 0.1F;
inline constexpr float kFastestKeyMetresASecond = 20;

enum class MarkKind { stance, trim, tag, exclusion, event, speed_key };

/// Which part of a span is moved. A point has only a whole.
enum class Grip { start, end, whole };

struct MarkAddress {
    MarkKind kind = MarkKind::stance;
    int leg = 0;  ///< Of the unmirrored clip; only for a stance.
    int index = 0;
    bool operator==(const MarkAddress&) const = default;
};

/// A span, or a point, whose start and end are the same.
struct Mark {
    Interval time;
    std::string name;
    float value = 0;
};

float nearest_frame(float time_s, const Clip& clip);

/// The marks of one kind, as corrected or else as measured.
std::vector<Mark> list_marks(const ClipCorrections& corrections, const Take& take, MarkKind kind, int leg);

/// Moves a mark's start, its end, or all of it by its start, to the nearest frame. It stays inside the
/// clip; stances and speed keys also stay between their neighbours.
void move_mark(ClipCorrections& corrections, const Take& take, MarkAddress address, Grip grip, float time_s);

/// Adds a mark at a time and returns its index, or the index of the stance or key that is there already.
int add_mark(ClipCorrections& corrections, const Take& take, MarkKind kind, int leg, const Mark& mark);

void remove_mark(ClipCorrections& corrections, const Take& take, MarkAddress address);

}  // namespace throng
