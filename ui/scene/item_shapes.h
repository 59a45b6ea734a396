// How a scene's items are marked in the viewport. Props are drawn as they are, and have no shape here.
#pragma once

#include "engine/crowd/scene/scene.h"
#include "ui/viewport/view_marks.h"

namespace throng {

/// For marks in the viewport and icons in the outline, by the type's key.
Rgba item_color(const std::string& type);

using Outline = std::vector<Vec3>;

Outline footprint_outline(const Footprint& area);
Outline circle_outline(Vec3 centre, float radius_m);
/// An arrowhead on the ground.
Outline facing_outline(Vec3 position, float heading, float size_m);

struct ItemShape {
    Id id;
    QString name;
    Rgba color = 0;
    Vec3 pin;  ///< Where its dot and its label are.
    std::vector<Outline> outlines;
    std::optional<Footprint> filled;  ///< A click inside this picks it too.
    std::vector<Dab> dabs;
    Id carrier;                    ///< The prop with which it shows, if any.
    bool quiet = false;            ///< Only its pin shows until it is selected.
    bool named_from_near = false;  ///< From afar, its label would hide the people around it.
};

std::vector<ItemShape> shapes_of(const Project& project, const Scene& scene);

void draw_outline(ViewMarks& marks, const Outline& outline, float width_px, Rgba color, bool on_top);
void draw_shape(ViewMarks& marks, const ItemShape& shape, bool selected);

/// How far a pixel is from its pin and from the lines that show.
float gap_to_shape_px(const ItemShape& shape, bool selected, const Projection& projection, Pixel pixel);

}  // namespace throng
