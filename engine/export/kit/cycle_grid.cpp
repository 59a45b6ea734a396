#include "engine/export/kit/cycle_grid.h"

#include <fmt/format.h>

#include "engine/export/kit/cycle_player.h"

namespace throng {
namespace {

constexpr float kSpeedRatio = 1.45F;  ///< From row to row.
constexpr std::size_t kMostSpeedRows = 9;
constexpr float kSlowestRow = 0.28F;  ///< Leg lengths a second.
constexpr float kGridTurnDegS = 90;
constexpr std::size_t kMostFreeValues = 5;

/// From 0 to a little above the fastest sample, in round numbers.
std::vector<float> grid_speeds(const BlendSpace& space, float scale) {
    float fastest = 0;
    for (const BlendSample& sample : space.samples()) {
        fastest = std::max(fastest, std::abs(sample.position[space.axis(AxisKind::speed)]));
    }
    const float slowest = kSlowestRow * space.rig().leg_length_m;
    float speed = std::max(fastest * (space.options().warp ? 1 + kMostRateChange / 2 : 1), slowest);
    std::vector<float> speeds;
    while (speed >= slowest && speeds.size() < kMostSpeedRows) {
        const float unit = speed * scale < 0.2F ? 1000 : 100;
        speeds.insert(speeds.begin(), std::max(std::round(speed * scale * unit), 1.0F) / unit);
        speed /= kSpeedRatio;
    }
    speeds.insert(speeds.begin(), 0);
    speeds.erase(std::unique(speeds.begin(), speeds.end()), speeds.end());
    return speeds;
}

/// The samples' own places, if they are few.
std::vector<float> grid_free_values(const BlendSpace& space, int axis) {
    std::set<float> places;
    for (const BlendSample& sample : space.samples()) {
        places.insert(sample.position[axis]);
    }
    std::vector<float> values(places.begin(), places.end());
    if (values.size() > kMostFreeValues) {
        values.resize(kMostFreeValues);
        for (std::size_t index = 0; index < kMostFreeValues; ++index) {
            values[index] =
                mix(*places.begin(), *places.rbegin(), static_cast<float>(index) / (kMostFreeValues - 1));
        }
    }
    return values;
}

void set_on_axis(CyclePlace& place, const GridAxis& axis, float value) {
    const std::array by_kind{&place.speed_m_s, &place.turn_deg_s, &place.direction_deg,
                             &place.free[std::max(axis.index, 0)]};
    *by_kind[static_cast<std::size_t>(axis.kind)] = value;
}

class GridRecorder {
public:
    GridRecorder(const BlendSpace& space, std::span<const GridAxis> axes, const Character& character)
        : space_(space), axes_(axes), player_(space, character) {}

    /// Until `record`, a cycle's `clip` is its place's index.
    std::vector<GridLayer> lay_out(const BlendPoint& held) {
        std::vector<GridLayer> layers;
        for (const float at : values_of(2)) {
            GridLayer& layer = layers.emplace_back(GridLayer{at, values_of(0), values_of(1)});
            if (axes_.size() > 2 && axes_[2].kind == AxisKind::direction && at != 0) {
                thin_out(layer);
            }
            for (const float row : layer.rows) {
                for (const float column : layer.columns) {
                    layer.cycles.push_back({find_or_add_place({row, column, at}, held)});
                }
            }
        }
        return layers;
    }

    std::vector<GridCycle> record(const std::string& name, Id owner, KitClips& clips) const {
        std::vector<Motion> motions(places_.size());
        std::vector<GridCycle> cycles(places_.size());
        clips.job().parallel.for_each(static_cast<int>(places_.size()), 1, [&](int index) {
            const int ticks = ticks_at(places_[index]);
            const Motion& motion = motions[index] = player_.record(places_[index], ticks);
            cycles[index] = {0, ticks > 0, 1 / motion.duration_s(), own_travel(motion)};
        });
        for (std::size_t index = 0; index < places_.size(); ++index) {
            cycles[index].clip = clips.add(name + describe(places_[index]), owner, std::move(motions[index]));
        }
        return cycles;
    }

private:
    std::vector<float> values_of(std::size_t rank) const {
        if (rank >= axes_.size()) {
            return {0};
        }
        switch (axes_[rank].kind) {
            case AxisKind::speed:
                return grid_speeds(space_, player_.speed_scale());
            case AxisKind::turn:
                return {-kGridTurnDegS, 0, kGridTurnDegS};
            case AxisKind::direction:
                return {-180, -135, -90, -45, 0, 45, 90, 135, 180};
            case AxisKind::free:
                break;
        }
        return grid_free_values(space_, axes_[rank].index);
    }

    /// Going sideways or backwards gets every other speed, and no turns.
    void thin_out(GridLayer& layer) const {
        if (axes_[1].kind == AxisKind::turn) {
            layer.columns = {0};
        }
        if (axes_[0].kind == AxisKind::speed && layer.rows.size() > 3) {
            std::vector<float> rows{0};
            for (std::size_t row = 1; row < layer.rows.size(); row += 2) {
                rows.push_back(layer.rows[row]);
            }
            layer.rows = std::move(rows);
        }
    }

    int find_or_add_place(const std::array<float, kMostGridAxes>& values, const BlendPoint& held) {
        CyclePlace place{.free = held};
        for (std::size_t rank = 0; rank < axes_.size(); ++rank) {
            set_on_axis(place, axes_[rank], values[rank]);
        }
        const bool stands = axes_[0].kind == AxisKind::speed && place.speed_m_s == 0;
        place.direction_deg = stands ? 0 : place.direction_deg == -180 ? 180 : place.direction_deg;
        const auto index = std::find(places_.begin(), places_.end(), place) - places_.begin();
        if (index == std::ssize(places_)) {
            places_.push_back(place);
        }
        return static_cast<int>(index);
    }

    /// A turn keeps the cadence of going straight, so that a row's strides are all of one length.
    int ticks_at(const CyclePlace& place) const {
        const int own = player_.stride_ticks(place);
        CyclePlace straight = place;
        straight.turn_deg_s = 0;
        const int shared = own > 0 && space_.options().warp ? player_.stride_ticks(straight) : 0;
        return shared > 0 ? shared : own;
    }

    std::string describe(const CyclePlace& place) const {
        std::string text;
        const auto side = [](float angle) { return angle > 0 ? "left" : "right"; };
        for (const GridAxis& axis : axes_) {
            if (axis.kind == AxisKind::speed) {
                text += fmt::format(" {:g}cm", std::round(place.speed_m_s * 1000) / 10);
            } else if (axis.kind == AxisKind::turn && place.turn_deg_s != 0) {
                text += fmt::format(" turn {}", side(place.turn_deg_s));
            } else if (axis.kind == AxisKind::direction && place.direction_deg != 0) {
                text += fmt::format(" {} {:g}", side(place.direction_deg), std::abs(place.direction_deg));
            } else if (axis.kind == AxisKind::free) {
                text += fmt::format(" {} {:g}", space_.axes()[axis.index].label, place.free[axis.index]);
            }
        }
        return text.empty() ? " ahead" : text;
    }

    const BlendSpace& space_;
    std::span<const GridAxis> axes_;
    CyclePlayer player_;
    std::vector<CyclePlace> places_;
};

}  // namespace

std::vector<GridAxis> rank_axes(const BlendSpace& space) {
    std::vector<GridAxis> axes;
    const bool steers = space.options().warp && space.axis(AxisKind::speed) >= 0;
    for (const AxisKind kind : {AxisKind::speed, AxisKind::free, AxisKind::turn, AxisKind::direction}) {
        for (int index = 0; index < std::ssize(space.axes()); ++index) {
            if (space.axes()[index].kind == kind) {
                axes.push_back({kind, index});
            }
        }
        if (steers && kind != AxisKind::free && space.axis(kind) < 0 && axes.size() < kMostGridAxes) {
            axes.push_back({kind});
        }
    }
    return axes;
}

std::vector<GridLayer> record_grid(const BlendSpace& space, std::span<const GridAxis> axes,
                                   const BlendPoint& held, const std::string& name, Id owner,
                                   KitClips& clips) {
    GridRecorder recorder(space, axes, *clips.kit().character);
    std::vector<GridLayer> layers = recorder.lay_out(held);
    const std::vector<GridCycle> cycles = recorder.record(name, owner, clips);
    for (GridLayer& layer : layers) {
        for (GridCycle& cycle : layer.cycles) {
            cycle = cycles[cycle.clip];
        }
    }
    return layers;
}

}  // namespace throng
