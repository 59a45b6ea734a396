#include "ui/clip/clip_player.h"

#include "ui/clip/clip_facts.h"
#include "ui/clip/clip_preview.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kFrameMs = 16;

std::vector<std::vector<Interval>> visible_slides(const ClipPreview& preview) {
    std::vector<std::vector<Interval>> slides;
    for (const FootCurves& foot : preview.feet) {
        slides.push_back(preview.played->locks_feet ? std::vector<Interval>() : foot.slides);
    }
    return slides;
}

}  // namespace

ClipPlayer::ClipPlayer(QObject* parent) : ClipModel(parent) {
    clock_.start();
    startTimer(kFrameMs, Qt::PreciseTimer);
}

ClipPlayer::~ClipPlayer() = default;

const ClipPreview* ClipPlayer::preview() const {
    return preview_ && preview_->request.clip.id == shown_ ? preview_.get() : nullptr;
}

void ClipPlayer::refresh() {
    const Id before = std::exchange(shown_, clip() != nullptr ? clip()->id : Id{});
    if (!shown_) {
        requested_.reset();
        return;
    }
    const Take take = take_of(project(), *clip());
    duration_ = take.clip.duration_s();
    fps_ = take.clip.fps;
    PreviewRequest request{project().sources, *clip(), choose_wearer()};
    Q_EMIT changed();
    if (shown_ != before) {
        time_s_ = 0;
        slides_->set({});
        set_playing(true);
        Q_EMIT timeChanged();
        Q_EMIT previewChanged();
        Q_EMIT opened();
    }
    if (requested_ && *requested_ == request) {
        return;
    }
    requested_ = std::make_unique<PreviewRequest>(request);
    background_.drop_waiting();
    background_.run([copy = project(), request,
                     earlier = preview_] { return make_clip_preview(copy, request, earlier.get()); },
                    [this](const std::shared_ptr<const ClipPreview>& made) { take_preview(made); });
}

// Unless the user has chosen, a clip that came with a body keeps it, and any other goes on the crowd's.
CharacterEntry ClipPlayer::choose_wearer() {
    const Take take = take_of(project(), *clip());
    CharacterEntry own;
    own.source = take.source.id;
    std::optional<Id> fitting;
    QStringList names;
    wearer_ids_.clear();
    for (const CharacterEntry& character : project().characters) {
        const Source* source = find_by_id(project().sources, character.source);
        if (source == &take.source) {
            own.parts = character.parts;
        } else if (take.rig.humanoid && (source == nullptr || source->data->body.rig.humanoid)) {
            names.push_back(tr("On %1").arg(to_text(character.name)));
            wearer_ids_.push_back(character.id);
            if (!fitting && character.in_crowd && !take.source.data->has_mesh()) {
                fitting = character.id;
            }
        }
    }
    names.push_back(tr("On its own body"));
    wearer_ids_.emplace_back();
    if (std::exchange(wearer_names_, names) != names) {
        Q_EMIT wearersChanged();
    }
    const Id wanted = chosen_wearer_.value_or(fitting.value_or(Id{}));
    wearer_ =
        static_cast<int>(std::find(wearer_ids_.begin(), wearer_ids_.end() - 1, wanted) - wearer_ids_.begin());
    const CharacterEntry* chosen = find_by_id(project().characters, wearer_ids_[wearer_]);
    return chosen != nullptr ? *chosen : own;
}

void ClipPlayer::set_wearer(int index) {
    chosen_wearer_ = wearer_ids_.at(index);
    refresh();
}

void ClipPlayer::show_skeleton(bool shown) {
    skeleton_shown_ = shown;
    scene_->set_skeleton_shown(shown);
    Q_EMIT changed();
}

void ClipPlayer::take_preview(const std::shared_ptr<const ClipPreview>& preview) {
    if (preview->request.clip.id != shown_) {
        return;
    }
    preview_ = preview;
    staged_ = nullptr;
    played_start_ = source_time(*preview->played).start_s;
    played_end_ = source_time(*preview->played).end_s;
    top_speed_ = *std::max_element(preview->root_speed_m_s.begin(), preview->root_speed_m_s.end());
    facts_->set(fact_rows(*preview, take_of(project(), *clip())));
    loop_lights_->set(loop_light_rows(preview->loop_quality));
    slides_->set(slide_rows(*preview));
    Q_EMIT previewChanged();
    show_time(time_s_);
}

void ClipPlayer::show_time(float time_s) {
    time_s_ = time_s;
    Q_EMIT timeChanged();
    if (preview() == nullptr) {
        return;
    }
    const Interval played = source_time(*preview_->played);
    const bool inside =
        playing_ || Interval{played.start_s - kTickSeconds, played.end_s + kTickSeconds}.contains(time_s);
    const std::shared_ptr<const Motion>& motion = inside ? preview_->played : preview_->whole;
    if (std::exchange(staged_, motion.get()) != motion.get()) {
        scene_->set_actors({{preview_->character, motion}});
        scene_->set_slides(0, visible_slides(*preview_));
    }
    const float frame =
        motion->source_step_s > 0 ? (time_s - motion->source_start_s) / motion->source_step_s : 0;
    scene_->set_frame(0, std::clamp(frame, 0.0F, static_cast<float>(motion->frame_count() - 1)));
}

void ClipPlayer::timerEvent(QTimerEvent* /*event*/) {
    const auto elapsed_s = static_cast<float>(static_cast<qreal>(clock_.restart()) / 1000 * speed_);
    if (!playing_ || preview() == nullptr) {
        return;
    }
    const Motion& motion = *preview_->played;
    const Interval played = source_time(motion);
    const float ahead_s = (played.contains(time_s_) ? time_s_ - played.start_s : 0) +
                          elapsed_s * kTickHz * motion.source_step_s;
    show_time(played.start_s + (played.duration_s() > 0 ? std::fmod(ahead_s, played.duration_s()) : 0));
}

void ClipPlayer::set_playing(bool playing) {
    if (std::exchange(playing_, playing) != playing) {
        Q_EMIT playingChanged();
    }
}

void ClipPlayer::seek(qreal time) {
    set_playing(false);
    show_time(static_cast<float>(std::clamp(std::round(time * fps_) / fps_, 0.0, duration_)));
}

void ClipPlayer::step(int frames) {
    seek(time_s_ + frames / fps_);
}

qreal ClipPlayer::speedAt(qreal time) const {
    if (preview() == nullptr) {
        return 0;
    }
    const std::vector<float>& speeds = preview_->root_speed_m_s;
    return speeds[std::clamp<std::ptrdiff_t>(std::lround(time * kTickHz), 0, std::ssize(speeds) - 1)];
}

}  // namespace throng
