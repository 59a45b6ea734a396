// The words in which the templates are written. Headings are in degrees, and colours in sRGB, as 0xRRGGBB.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/crowd/scene/scene.h"
#include "engine/document/project.h"

namespace throng {

class SetBuilder {
public:
    /// The project must outlive it. It gets a scene if it has none.
    explicit SetBuilder(Project& project);

    void floor(Vec2 size, float repeat_s = 0);
    void camera(const std::string& name, Vec3 position, Vec3 target);

    Id solid(const std::string& name, Shape shape, Vec3 position, Vec3 size, std::uint32_t colour,
             float heading = 0);
    /// It is only seen.
    Id trim(const std::string& name, Shape shape, Vec3 position, Vec3 size, std::uint32_t colour,
            float heading = 0);
    /// A box or a disc that colours the ground. Higher layers cover lower ones.
    void paving(const std::string& name, Shape shape, Vec2 position, Vec2 size, std::uint32_t colour,
                int layer = 1);
    void tree(Vec2 position, float times, std::uint32_t colour);
    void bench(Vec3 position, float heading);
    void shelter(Vec2 position, Vec2 size, std::uint32_t colour);
    void chat_spot(Vec2 position, int talkers, float heading);
    /// Keys a prop with its present size and rotation.
    void key(Id prop, float time_s, Vec3 position);

    Id point(const std::string& name, const std::string& type, Vec3 position, float heading, float radius);
    void path(const std::string& name, const std::vector<Vec3>& points, bool closed);
    Id agent(const std::string& name, Vec3 position, float heading, Id behaviour);
    Id population(const std::string& name, Vec3 position, Vec2 size, int count, Id behaviour);
    Id entrance(const std::string& name, Vec3 position, Vec2 size, float heading, float per_minute, int most,
                Id behaviour);
    Id exit(const std::string& name, Vec3 position, Vec2 size);
    /// Of a number that its agents draw.
    void range(Id recruiter, const std::string& property, float low, float high);
    /// Switches a flag.
    void cue(const std::string& name, float time_s, const std::string& property, bool on);

    Id shipped(const std::string& behaviour);
    /// A behaviour of the template's own. `rest` is its file from "properties" on, without the last brace.
    Id behaviour(const std::string& name, const std::string& description, const std::string& rest);

    /// The first thing that could not be added, if any.
    const std::optional<Error>& failure() const { return failure_; }

private:
    Id add(const std::string& type, const std::string& name, Properties properties);
    /// Null if it could not be added, which is then the failure.
    Node* find(Id item);
    Id property_named(const std::string& name) const;

    Project& project_;
    Id root_;
    std::optional<Error> failure_;
};

void build_plaza(SetBuilder& set);
void build_station(SetBuilder& set);
void build_evacuation(SetBuilder& set);

}  // namespace throng
