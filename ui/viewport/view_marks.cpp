#include "ui/viewport/view_marks.h"

#include <limits>

namespace throng {
namespace {

constexpr float kGrabPx = 9;
constexpr int kRingSegments = 40;
constexpr float kNearestMarkM = 0.2F;
constexpr float kFarthestMeetingM = 2000;
constexpr Rgba kHandleRim = 0xD0181A20;  // Handles show on any ground.

/// The corners of the line that a handle is drawn as: one for a dot.
std::vector<Vec3> handle_outline(const ViewHandle& handle, const Projection& projection) {
    const float reach_m = handle.reach_px / projection.pixels_per_metre(handle.position);
    if (handle.motion == ViewHandle::Motion::turn) {
        const Vec3 spoke = normalized(cross(handle.axis, kLeft), kForward) * reach_m;
        std::vector<Vec3> ring;
        for (int corner = 0; corner <= kRingSegments; ++corner) {
            const float angle = 2 * kPi * static_cast<float>(corner) / kRingSegments;
            ring.push_back(handle.position + axis_angle(handle.axis, angle) * spoke);
        }
        return ring;
    }
    if (handle.motion == ViewHandle::Motion::line && reach_m > 0) {
        return {handle.position + handle.axis * (0.25F * reach_m), handle.position + handle.axis * reach_m};
    }
    return {handle.position, handle.position};
}

/// The plane in which the pointer is followed.
Vec3 drag_normal(const ViewHandle& handle, const Projection& projection) {
    const Vec3 to_eye = normalized(projection.eye() - handle.position);
    switch (handle.motion) {
        case ViewHandle::Motion::free:
            return to_eye;
        case ViewHandle::Motion::line:
            return normalized(to_eye - handle.axis * dot(to_eye, handle.axis));
        default:
            return handle.axis;
    }
}

}  // namespace

void ViewMarks::line(Vec3 from, Vec3 to, float width_px, Rgba color) {
    if (std::min(projection.depth(from), projection.depth(to)) > kNearestMarkM) {
        const Vec3 middle = mix(from, to, 0.5F);
        const Vec3 along = normalized(to - from, {});
        const Vec3 to_eye = projection.eye() - middle;
        decals.push_back({.from = from,
                          .to = to,
                          .radius_m = width_px / 2 * pixel_m(middle),
                          .color = color,
                          .normal = normalized(to_eye - along * dot(to_eye, along)),
                          .in_front = true});
    }
}

void ViewMarks::ground_line(Vec3 from, Vec3 to, float width_px, Rgba color) {
    // A stroke has one width, so a long one is cut up to keep its width on screen.
    constexpr float kPieceM = 3;
    const int pieces = std::clamp(static_cast<int>(distance(from, to) / kPieceM), 1, 16);
    for (int piece = 0; piece < pieces; ++piece) {
        const auto at = [&](int cut) { return mix(from, to, static_cast<float>(cut) / pieces); };
        const std::size_t before = decals.size();
        line(at(piece), at(piece + 1), width_px, color);
        if (decals.size() > before) {
            decals.back().in_front = false;
        }
    }
}

float gap_to_handle_px(const ViewHandle& handle, const Projection& projection, Pixel pixel) {
    float gap = std::numeric_limits<float>::max();
    if (projection.depth(handle.position) < kNearestMarkM) {
        return gap;
    }
    const std::vector<Vec3> corners = handle_outline(handle, projection);
    for (std::size_t index = 1; index < corners.size(); ++index) {
        gap = std::min(gap, gap_to_stroke_px(pixel, projection.pixel_of(corners[index - 1]),
                                             projection.pixel_of(corners[index])));
    }
    return gap;
}

int pick_handle(std::span<const ViewHandle> handles, const Projection& projection, Pixel pixel) {
    constexpr float kDotHeadStartPx = 4;  // A dot that lies on a ring can still be had.
    int picked = -1;
    float least = kGrabPx;
    for (int index = 0; index < std::ssize(handles); ++index) {
        const float gap = gap_to_handle_px(handles[index], projection, pixel) -
                          (handles[index].reach_px > 0 ? 0 : kDotHeadStartPx);
        if (gap < least) {
            picked = index;
            least = gap;
        }
    }
    return picked;
}

void draw_handle(ViewMarks& marks, const ViewHandle& handle, bool lit) {
    const std::vector<Vec3> corners = handle_outline(handle, marks.projection);
    const bool is_dot = corners.front() == corners.back() && corners.size() == 2;
    const float width_px = (is_dot ? 10.0F : 2.5F) + (lit ? 2.5F : 0);
    for (const bool rim : {true, false}) {
        const Rgba color = rim ? kHandleRim : handle.color;
        const float extra_px = rim ? 2.5F : 0;
        for (std::size_t index = 1; index < corners.size(); ++index) {
            marks.line(corners[index - 1], corners[index], width_px + extra_px, color);
        }
        if (handle.motion == ViewHandle::Motion::line && !is_dot) {
            const Vec3 tip = corners.back();
            const float head_m = 9 * marks.pixel_m(tip);
            const Vec3 side = cross(handle.axis, drag_normal(handle, marks.projection)) * (0.55F * head_m);
            marks.line(tip, tip - handle.axis * head_m + side, width_px + extra_px, color);
            marks.line(tip, tip - handle.axis * head_m - side, width_px + extra_px, color);
        }
    }
}

std::optional<Vec3> meet_plane(Vec3 origin, Vec3 direction, Vec3 point, Vec3 normal) {
    const float slope = dot(direction, normal);
    const float away_m = std::abs(slope) > 1e-5F ? dot(point - origin, normal) / slope : -1;
    if (away_m <= 0 || away_m > kFarthestMeetingM) {
        return std::nullopt;
    }
    return origin + direction * away_m;
}

std::optional<HandleMove> move_of(const ViewHandle& handle, const Projection& projection, Pixel from,
                                  Pixel to) {
    const Vec3 normal = drag_normal(handle, projection);
    const auto under = [&](Pixel pixel) {
        return meet_plane(projection.eye(), projection.ray_through(pixel), handle.position, normal);
    };
    const std::optional<Vec3> start = under(from);
    const std::optional<Vec3> now = under(to);
    if (!start || !now) {
        return std::nullopt;
    }
    HandleMove move{.by = *now - *start};
    if (handle.motion == ViewHandle::Motion::line) {
        move.by = handle.axis * dot(move.by, handle.axis);
    } else if (handle.motion == ViewHandle::Motion::turn) {
        const Vec3 first = *start - handle.position;
        const Vec3 second = *now - handle.position;
        move = {.angle = std::atan2(dot(cross(first, second), handle.axis), dot(first, second))};
    }
    move.position = handle.position + move.by;
    return move;
}

}  // namespace throng
