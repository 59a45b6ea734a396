#include "ui/style/style_preview.h"

#include "engine/bake/bake_character.h"
#include "ui/character/comparison.h"
#include "ui/studio/words.h"
#include "ui/style/style_footage.h"

namespace throng {
namespace {

constexpr int kStyleFrameMs = 16;

}  // namespace

StylePreview::StylePreview(QObject* parent) : StylePage(parent) {
    set_playing(true);
}

void StylePreview::refresh() {
    list_choices();
    film();
    Q_EMIT changed();
}

void StylePreview::list_choices() {
    QStringList clip_names;
    QStringList wearer_names;
    std::vector<const ClipEntry*> clips;
    clip_ids_.clear();
    wearer_ids_.clear();
    for (const ClipEntry& entry : project().clips) {
        if (take_of(project(), entry).rig.humanoid) {
            clips.push_back(&entry);
            clip_ids_ << entry.id;
            clip_names << to_text(entry.name);
        }
    }
    Id in_crowd;
    for (const CharacterEntry& entry : project().characters) {
        if (!entry.source || find_by_id(project().sources, entry.source)->data->body.rig.humanoid) {
            wearer_ids_ << entry.id;
            wearer_names << to_text(entry.name);
            in_crowd = entry.in_crowd && !in_crowd ? entry.id : in_crowd;
        }
    }
    clip_ = clip_ids_.contains(clip_) ? clip_ : clip_ids_.value(most_like_a_walk(project(), clips));
    if (!wearer_ids_.contains(wearer_)) {
        wearer_ = in_crowd ? in_crowd : wearer_ids_.value(0);
    }
    if (clip_names_ != clip_names || wearer_names_ != wearer_names) {
        clip_names_ = clip_names;
        wearer_names_ = wearer_names;
        Q_EMIT listsChanged();
    }
}

/// One at a time, so that a drag skips the styles in between.
void StylePreview::film() {
    const std::shared_ptr<const Style> style = open_style();
    if (filming_ || !style || !clip_ || !wearer_) {
        return;
    }
    const StyleStage stage{project().sources, *find_by_id(project().clips, clip_),
                           *find_by_id(project().characters, wearer_)};
    if (footage_ && footage_->stage == stage && filmed_style_ == style) {
        return;
    }
    filming_ = true;
    filmed_style_ = style;
    background_.run(
        [copy = project(), stage, style, earlier = footage_] {
            return make_style_footage(copy, stage, *style, earlier ? *earlier : StyleFootage());
        },
        [this](const StyleFootage& footage) {
            filming_ = false;
            show(footage);
            film();
        });
}

void StylePreview::show(const StyleFootage& footage) {
    footage_ = std::make_shared<const StyleFootage>(footage);
    scene_->set_actors({{footage.character, footage.before, {}, tr("Before").toStdString()},
                        {footage.character, footage.after, {}, tr("After").toStdString()}});
    set_progress(progress_);
}

float StylePreview::last_frame() const {
    return footage_ ? static_cast<float>(footage_->before->frame_count() - 1) : 1;
}

void StylePreview::set_clip(int index) {
    clip_ = clip_ids_.value(index);
    set_progress(0);
    refresh();
}

void StylePreview::set_wearer(int index) {
    wearer_ = wearer_ids_.value(index);
    refresh();
}

void StylePreview::set_playing(bool playing) {
    if (playing) {
        since_frame_.start();
        ticker_.start(kStyleFrameMs, Qt::PreciseTimer, this);
    } else {
        ticker_.stop();
    }
    Q_EMIT changed();
}

void StylePreview::set_progress(qreal progress) {
    progress_ = std::clamp(progress, 0.0, 1.0);
    for (const int actor : {0, 1}) {
        scene_->set_frame(actor, static_cast<float>(progress_) * last_frame());
    }
    Q_EMIT progressChanged();
}

void StylePreview::timerEvent(QTimerEvent* /*event*/) {
    const qreal frames = static_cast<qreal>(since_frame_.restart()) / 1000 * kTickHz;
    if (footage_) {
        set_progress(std::fmod(progress_ + frames / last_frame(), 1.0));
    }
}

}  // namespace throng
