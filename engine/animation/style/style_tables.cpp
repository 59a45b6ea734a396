#include "engine/animation/style/style_tables.h"

#include "engine/animation/style/noise.h"
#include "engine/core/random.h"

namespace throng {
namespace {

constexpr int kHipsPart = index_of(Role::hips);
constexpr int kSpinePart = index_of(Role::spine);
constexpr int kPersonalPostures = 128;
/// Slow noise is sampled less often than at kNoiseHz, so that its table stays in the cache.
constexpr long kSamplesInCell = 6;

/// Where a part's offsets go.
struct Route {
    int slot = 0;
    float share = 0;
};
using Routes = std::array<std::vector<Route>, kStyleParts>;

bool takes_in_legs(const Style& style) {
    return std::any_of(style.mask.begin() + kUpperRoles, style.mask.end(),
                       [](float share) { return share > 0; });
}

void add_route(Routes& routes, int part, Route route) {
    if (route.share > 0) {
        routes[part].push_back(route);
    }
}

void route_hips(const Style& style, Routes& routes) {
    add_route(routes, kHipsPart, {kHipsPart, style.mask[kHipsPart]});
    add_route(routes, kHipsShift, {kShiftSlot, style.mask[kHipsPart]});
}

Routes upper_routes(const Style& style) {
    Routes routes;
    for (int role = kSpinePart; role < kUpperRoles; ++role) {
        add_route(routes, role, {role, style.mask[role]});
    }
    // What the hips leave out goes to the spine, so that the trunk still leans as it did in the clip.
    add_route(routes, kHipsPart, {kSpinePart, style.mask[kSpinePart] * (1 - style.mask[kHipsPart])});
    if (!takes_in_legs(style)) {
        route_hips(style, routes);
    }
    return routes;
}

Routes lower_routes(const Style& style) {
    Routes routes;
    route_hips(style, routes);
    for (int role = kUpperRoles; role < kRoleCount; ++role) {
        add_route(routes, role, {1 + role - kUpperRoles, style.mask[role]});
    }
    return routes;
}

OffsetRow routed_row(std::span<const Vec3> parts, const Routes& routes) {
    OffsetRow row;
    for (int part = 0; part < kStyleParts; ++part) {
        for (const Route& route : routes[part]) {
            row.add(route.slot, parts[part] * route.share);
        }
    }
    return row;
}

void lay_out_noise(const Style& style, const Routes& routes, OffsetTables& tables) {
    const auto band_of = [](const NoiseOctave& octave) {
        return std::min(static_cast<int>(octave.level), kNoiseBands - 1);
    };
    long cells = 1;
    for (const NoiseOctave& octave : style.octaves) {
        if (style.gains[octave.level] > 0 && !routes[octave.channel / 3].empty()) {
            tables.bands = std::max(tables.bands, band_of(octave) + 1);
            cells = std::max<long>(cells, octave.knot_count - 1);
        }
    }
    tables.noise_samples = 1 + static_cast<int>(std::min(std::lround(style.settings.noise_s * kNoiseHz),
                                                         kSamplesInCell * cells));
    tables.noise.resize(static_cast<std::size_t>(tables.noise_samples) * tables.bands);
    const auto last = static_cast<float>(tables.noise_samples - 1);
    for (const NoiseOctave& octave : style.octaves) {
        const auto knots = std::span(style.knots).subspan(octave.first_knot, octave.knot_count);
        for (const Route& route : routes[octave.channel / 3]) {
            const float gain = style.gains[octave.level] * route.share;
            const std::size_t place = octave.channel % 3 * kRowSlots + route.slot;
            for (int sample = 0; gain > 0 && sample < tables.noise_samples; ++sample) {
                tables.noise[sample * tables.bands + band_of(octave)].values[place] +=
                    gain * perlin_value(knots, static_cast<float>(sample) / last);
            }
        }
    }
}

OffsetTables lay_out(const Style& style, const Routes& routes) {
    OffsetTables tables{.posture = routed_row(style.posture, routes)};
    tables.has_posture = tables.posture != OffsetRow();
    for (std::size_t step = 0; !style.cycle.empty() && step <= kCycleSteps; ++step) {
        tables.cycle.push_back(routed_row(
            std::span(style.cycle).subspan(step % kCycleSteps * kStyleParts, kStyleParts), routes));
    }
    lay_out_noise(style, routes, tables);
    return tables;
}

OffsetRow personal_posture(Random& random) {
    const auto angle = [&](float most_degrees) { return radians(most_degrees) * random.uniform(-1, 1); };
    using enum Role;
    OffsetRow row;
    const float stoop = angle(3.5F) + radians(0.5F);
    const float lean = angle(1.5F);
    for (const Role role : {spine, chest, upper_chest}) {
        row.add(index_of(role), {stoop, 0, lean / 2});
    }
    row.add(index_of(neck), {angle(5), 0, -lean});
    row.add(index_of(head), {angle(6) - 2 * stoop, angle(5), angle(4)});
    const Vec3 shoulder{0, angle(7) - stoop, angle(5)};
    const Vec3 arm{angle(4) - 2 * stoop, angle(10) - shoulder.y, angle(3) + radians(2) - shoulder.z};
    const float elbow = angle(10) - radians(9);
    for (const float side : {1.0F, -1.0F}) {
        const int first = index_of(side > 0 ? left_shoulder : right_shoulder);
        row.add(first, {0, side * shoulder.y, side * shoulder.z});
        row.add(first + 1, {arm.x + angle(2), side * arm.y, side * arm.z});
        row.add(first + 2, {0, side * (elbow + angle(4)), 0});
    }
    return row;
}

}  // namespace

StyleTables::StyleTables(const Style& style)
    : settings(style.settings), upper(lay_out(style, upper_routes(style))) {
    if (takes_in_legs(style)) {
        lower = lay_out(style, lower_routes(style));
    }
    for (int role = kSpinePart; role < kUpperRoles; ++role) {
        hold[role] = style.hold[role] * style.mask[role];
        held_pose[role] = style.held_pose[role];
    }
}

const std::vector<OffsetRow>& personal_postures() {
    static const std::vector<OffsetRow> postures = [] {
        std::vector<OffsetRow> rows(kPersonalPostures);
        Random random(1);
        std::generate(rows.begin(), rows.end(), [&] { return personal_posture(random); });
        return rows;
    }();
    return postures;
}

}  // namespace throng
