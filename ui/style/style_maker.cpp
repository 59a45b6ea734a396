#include "ui/style/style_maker.h"

#include "engine/document/styles/style_edits.h"
#include "engine/workspace/source_files.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

Result<StyleSample> sample_of(const Project& project, Id clip, const QUrl& file) {
    if (const ClipEntry* entry = find_by_id(project.clips, clip)) {
        return style_sample(project, *entry);
    }
    if (!file.isLocalFile()) {
        return fail("This is not a file on this computer.", "Download it first.",
                    file.toDisplayString().toStdString());
    }
    const Result<Source> source = load_source(to_path(file));
    if (source && source->data->asset->clips.size() > 1) {
        return fail("It has several clips.", "Import it, and drag one of its clips here from the library.",
                    source->path);
    }
    return source.and_then([](const Source& loaded) { return style_sample(loaded); });
}

}  // namespace

void StyleMaker::refresh() {
    QStringList names;
    clip_ids_.clear();
    for (const ClipEntry& clip : project().clips) {
        if (take_of(project(), clip).rig.humanoid) {
            names << to_text(clip.name);
            clip_ids_ << clip.id;
        }
    }
    if (std::exchange(clip_names_, names) != names) {
        Q_EMIT clipsChanged();
    }
    for (int slot = 0; slot < held_names_.size(); ++slot) {
        const ClipEntry* clip = find_by_id(project().clips, held_[slot].clip);
        held_names_[slot] = clip != nullptr ? to_text(clip->name) : held_[slot].file.fileName();
    }
    Q_EMIT changed();
}

void StyleMaker::chooseClip(int slot, int index) {
    take(slot, {{clip_ids_.value(index)}});
}

void StyleMaker::takeClips(int slot, const QVariantList& ids) {
    QList<Held> items;
    for (const QVariant& id : ids) {
        items.push_back({to_id(id.toInt())});
    }
    take(slot, items);
}

void StyleMaker::takeFiles(int slot, const QList<QUrl>& urls) {
    QList<Held> items;
    for (const QUrl& url : urls) {
        items.push_back({{}, url});
    }
    take(slot, items);
}

void StyleMaker::take(int slot, const QList<Held>& items) {
    if (working_ || items.isEmpty()) {
        return;
    }
    held_.at(slot) = items.front();
    held_.at(1 - slot) = items.value(1, held_.at(1 - slot));
    fault_.clear();
    refresh();
    if (!held_names_.contains(QString())) {
        make();
    }
}

void StyleMaker::make() {
    working_ = true;
    Q_EMIT changed();
    const QString name = held_[1].clip ? held_names_[1] : path_text(to_path(held_[1].file).stem());
    background_.run(
        [copy = project(), held = held_]() -> Result<Style> {
            const Result<StyleSample> neutral = sample_of(copy, held[0].clip, held[0].file);
            const Result<StyleSample> styled =
                neutral ? sample_of(copy, held[1].clip, held[1].file) : neutral;
            return styled.and_then(
                [&](const StyleSample& sample) { return extract_style(*neutral, sample); });
        },
        [this, name](const Result<Style>& style) {
            working_ = false;
            fault_ = style ? QString() : to_text(style.error().message());
            Q_EMIT changed();
            if (style) {
                // Opening the style closes this page, so the shelf does it once this call is over.
                QMetaObject::invokeMethod(
                    shelf(),
                    [owner = shelf(), name, made = *style] {
                        owner->add(tr("Make a style"), name.toStdString(), made);
                    },
                    Qt::QueuedConnection);
            }
        });
}

}  // namespace throng
