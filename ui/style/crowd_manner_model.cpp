#include "ui/style/crowd_manner_model.h"

#include "engine/animation/style/emotion.h"
#include "engine/document/styles/style_edits.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kNeutralRadius = 0.08F;  ///< Within it the wheel snaps to its middle.

QString describe_emotion(const Manner& manner) {
    const auto weights = emotion_weights(manner.emotion[0], manner.emotion[1]);
    QStringList parts;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (const long percent = std::lround(100 * weights[index]); percent > 0) {
            parts << CrowdManner::tr("%1% %2").arg(percent).arg(
                translated(std::string(kWheelEmotions[index].style)));
        }
    }
    return parts.isEmpty() ? CrowdManner::tr("Neutral") : parts.join(", ");
}

}  // namespace

QVariantList CrowdManner::wheel() {
    QVariantList emotions;
    for (const WheelEmotion& emotion : kWheelEmotions) {
        emotions.push_back(QVariantMap{{"name", capitalised(translated(std::string(emotion.style)))},
                                       {"x", emotion.pleasure},
                                       {"y", emotion.arousal}});
    }
    return emotions;
}

void CrowdManner::refresh() {
    const Manner& manner = project().crowd.manner;
    variation_ = manner.variation;
    energy_ = manner.energy;
    emotion_ = {manner.emotion[0], manner.emotion[1]};
    emotion_text_ = describe_emotion(manner);
    std::vector<QVariantList> rows;
    rows.reserve(manner.styles.size());
    shares_.clear();
    for (const StyleWeight& worn : manner.styles) {
        rows.push_back({to_text(worn.name), worn.weight});
        shares_[to_text(worn.name)] = worn.share;
    }
    worn_->set(std::move(rows));
    list_names();
    Q_EMIT changed();
}

void CrowdManner::list_names() {
    const std::array before{worn_names_, unworn_names_, moods_, missing_moods_};
    worn_names_ = unworn_names_ = moods_ = missing_moods_ = QStringList();
    for (const StyleWeight& worn : project().crowd.manner.styles) {
        worn_names_ << to_text(worn.name);
    }
    std::vector<std::string> names = style_names(project());
    for (const std::string& name : names) {
        if (!worn_names_.contains(to_text(name))) {
            unworn_names_ << to_text(name);
        }
    }
    names.insert(names.end(), {kEmotionProperty, kEnergyProperty});
    for (const std::string& name : names) {
        if (const Parameter* property = mood_property(project().graph, name)) {
            moods_ << to_text(property->name);
        } else {
            missing_moods_ << capitalised(to_text(name));
        }
    }
    if (before != std::array{worn_names_, unworn_names_, moods_, missing_moods_}) {
        Q_EMIT listsChanged();
    }
}

void CrowdManner::edit_manner(const QString& label, const std::function<void(Manner&)>& change,
                              const QString& gesture) {
    studio()->edit(
        label, [&](Project& edited) { change(edited.crowd.manner); }, gesture);
}

void CrowdManner::set_variation(qreal variation) {
    edit_manner(
        tr("Change the variation"),
        [&](Manner& manner) { manner.variation = saturate(static_cast<float>(variation)); }, "variation");
}

void CrowdManner::set_energy(qreal energy) {
    edit_manner(
        tr("Change the energy"),
        [&](Manner& manner) { manner.energy = std::clamp(static_cast<float>(energy), -1.0F, 1.0F); },
        "energy");
}

void CrowdManner::set_emotion(QPointF emotion) {
    const Vec2 point = clamp_length({static_cast<float>(emotion.x()), static_cast<float>(emotion.y())}, 1);
    const auto kept = [&](float value) {
        return length(point) < kNeutralRadius ? 0 : std::round(100 * value) / 100;
    };
    edit_manner(
        tr("Change the emotion"),
        [&](Manner& manner) {
            manner.emotion = {kept(point.x), kept(point.z)};
        },
        "emotion");
}

void CrowdManner::setWorn(const QString& name, bool worn) {
    edit_manner(worn ? tr("Put a style on the crowd") : tr("Take a style off the crowd"),
                [&](Manner& manner) { set_crowd_style(manner, name.toStdString(), worn ? 1 : -1); });
}

void CrowdManner::setWeight(const QString& name, float weight) {
    edit_manner(
        tr("Change a style's weight"),
        [&](Manner& manner) {
            set_crowd_style(manner, name.toStdString(), std::clamp(weight, 0.0F, kMostStyleWeight));
        },
        "weight of " + name);
}

void CrowdManner::setShare(const QString& name, float share) {
    edit_manner(
        tr("Change who has a style"),
        [&](Manner& manner) { share_crowd_style(manner, name.toStdString(), saturate(share)); },
        "share of " + name);
}

void CrowdManner::addMood(const QString& name) {
    Result<Id> added;
    studio()->edit(tr("Add a mood property"),
                   [&](Project& edited) { added = add_mood_property(edited, name.toStdString()); });
    if (!added) {
        Q_EMIT failed(tr("The property could not be added"), to_text(added.error().message()));
    }
}

void CrowdManner::calmDown() {
    edit_manner(tr("Clear the crowd's mood"),
                [](Manner& manner) { manner = {.variation = manner.variation}; });
}

}  // namespace throng
