#include "ui/library/thumbnails.h"

#include "engine/bake/bake_character.h"
#include "ui/library/items.h"

namespace throng {
namespace {

// Twice the size in the list, for dense screens.
constexpr int kPixels = 80;

}  // namespace

bool Thumbnails::claim(Id item, const Subject& subject) {
    const auto [entry, added] = entries_.try_emplace(item);
    return std::exchange(entry->second.subject, subject) != subject || added;
}

void Thumbnails::paint(Id item, std::function<QImage()> painter) {
    background_.run(std::move(painter), [this, item](const QImage& image) {
        if (const auto entry = entries_.find(item); entry != entries_.end()) {
            entry->second.image = image;
            on_painted_();
        }
    });
}

QImage Thumbnails::of_clip(const Project& project, const ClipEntry& clip) {
    const auto& data = find_by_id(project.sources, clip.source)->data;
    if (claim(clip.id, {data, clip.take, clip.corrections.trim, {}, colors_.body.rgb()})) {
        paint(clip.id, [data, clip, colors = colors_] {
            const int take = data->find_take(clip.take);
            ClipMeasures measures = data->measures[take];
            measures.usable = kept_time(clip, measures);
            return clip_thumbnail(data->body.rig, data->asset->clips[take], measures, kPixels, colors);
        });
    }
    return entries_[clip.id].image;
}

QImage Thumbnails::of_character(const Project& project, const CharacterEntry& character) {
    const Source* source = find_by_id(project.sources, character.source);
    CharacterEntry look;
    look.source = character.source;
    look.parts = character.parts;
    if (claim(character.id, {source != nullptr ? source->data : nullptr, {}, {}, look})) {
        paint(character.id,
              [project, look] { return character_thumbnail(bake_character(project, look), kPixels); });
    }
    return entries_[character.id].image;
}

QImage Thumbnails::of_prop(const Source& prop) {
    if (claim(prop.id, {prop.data})) {
        paint(prop.id, [data = prop.data] { return model_thumbnail(data->asset->model, kPixels); });
    }
    return entries_[prop.id].image;
}

void Thumbnails::keep_only(const Project& project) {
    std::erase_if(entries_, [&](const auto& entry) {
        return find_by_id(project.characters, entry.first) == nullptr && !source_of(project, entry.first);
    });
}

}  // namespace throng
