#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>

#include "ui/studio/background.h"
#include "ui/style/style_page.h"
#include "ui/viewport/preview_scene.h"

namespace throng {

struct StyleFootage;

/// A clip on a character, without the open style and with it, side by side.
class StylePreview : public throng::StylePage {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::PreviewScene* scene MEMBER scene_ CONSTANT)
    /// The humanoid ones.
    Q_PROPERTY(QStringList clips MEMBER clip_names_ NOTIFY listsChanged)
    Q_PROPERTY(QStringList wearers MEMBER wearer_names_ NOTIFY listsChanged)
    Q_PROPERTY(int clip READ clip WRITE set_clip NOTIFY changed)
    Q_PROPERTY(int wearer READ wearer WRITE set_wearer NOTIFY changed)
    Q_PROPERTY(bool playing READ playing WRITE set_playing NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(qreal progress READ progress WRITE set_progress NOTIFY progressChanged)

public:
    explicit StylePreview(QObject* parent = nullptr);

    int clip() const { return static_cast<int>(clip_ids_.indexOf(clip_)); }
    void set_clip(int index);
    int wearer() const { return static_cast<int>(wearer_ids_.indexOf(wearer_)); }
    void set_wearer(int index);
    bool playing() const { return ticker_.isActive(); }
    void set_playing(bool playing);
    qreal progress() const { return progress_; }
    void set_progress(qreal progress);

Q_SIGNALS:
    void listsChanged();
    void changed();
    void progressChanged();

protected:
    void refresh() override;
    void timerEvent(QTimerEvent* event) override;

private:
    void list_choices();
    void film();
    void show(const StyleFootage& footage);
    float last_frame() const;

    PreviewScene* scene_ = new PreviewScene(this);
    QStringList clip_names_;
    QStringList wearer_names_;
    QList<Id> clip_ids_;
    QList<Id> wearer_ids_;
    Id clip_;
    Id wearer_;
    qreal progress_ = 0;
    QBasicTimer ticker_;
    QElapsedTimer since_frame_;
    std::shared_ptr<const StyleFootage> footage_;
    std::shared_ptr<const Style> filmed_style_;
    bool filming_ = false;
    Background background_;
};

}  // namespace throng
