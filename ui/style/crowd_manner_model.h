#pragma once

#include <QPointF>
#include <QStringList>

#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

struct Manner;

/// How the whole crowd carries itself, and the properties that give single agents their moods.
class CrowdManner : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal variation READ variation WRITE set_variation NOTIFY changed)
    Q_PROPERTY(qreal energy READ energy WRITE set_energy NOTIFY changed)
    /// Pleasure, then arousal.
    Q_PROPERTY(QPointF emotion READ emotion WRITE set_emotion NOTIFY changed)
    /// "60% sad, 20% tired"
    Q_PROPERTY(QString emotionText MEMBER emotion_text_ NOTIFY changed)
    /// Each has a name, x and y.
    Q_PROPERTY(QVariantList wheel READ wheel CONSTANT)
    /// Roles: name, weight.
    Q_PROPERTY(throng::Rows* worn MEMBER worn_ CONSTANT)
    /// The share of the agents that have each worn style, by its name.
    Q_PROPERTY(QVariantMap shares MEMBER shares_ NOTIFY changed)
    Q_PROPERTY(QStringList wornNames MEMBER worn_names_ NOTIFY listsChanged)
    Q_PROPERTY(QStringList unwornNames MEMBER unworn_names_ NOTIFY listsChanged)
    /// The names of the mood properties that the project has, and of those that it could have.
    Q_PROPERTY(QStringList moods MEMBER moods_ NOTIFY listsChanged)
    Q_PROPERTY(QStringList missingMoods MEMBER missing_moods_ NOTIFY listsChanged)

public:
    using ViewModel::ViewModel;

    qreal variation() const { return variation_; }
    void set_variation(qreal variation);
    qreal energy() const { return energy_; }
    void set_energy(qreal energy);
    QPointF emotion() const { return emotion_; }
    void set_emotion(QPointF emotion);
    static QVariantList wheel();

    Q_INVOKABLE void setWorn(const QString& name, bool worn);
    Q_INVOKABLE void setWeight(const QString& name, float weight);
    /// Of the agents, from 0 to 1. It puts the style on. Part of a gesture.
    Q_INVOKABLE void setShare(const QString& name, float share);
    Q_INVOKABLE void addMood(const QString& name);
    /// Keeps the variation.
    Q_INVOKABLE void calmDown();

Q_SIGNALS:
    void changed();
    void listsChanged();
    void failed(const QString& title, const QString& message);

protected:
    void refresh() override;

private:
    void list_names();
    void edit_manner(const QString& label, const std::function<void(Manner&)>& change,
                     const QString& gesture = {});

    qreal variation_ = 0;
    qreal energy_ = 0;
    QPointF emotion_;
    QString emotion_text_;
    Rows* worn_ = new Rows({"name", "weight"}, this);
    QVariantMap shares_;
    QStringList worn_names_;
    QStringList unworn_names_;
    QStringList moods_;
    QStringList missing_moods_;
};

}  // namespace throng
