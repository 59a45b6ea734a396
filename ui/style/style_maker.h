#pragma once

#include <array>

#include "ui/studio/background.h"
#include "ui/style/style_page.h"

namespace throng {

/// Takes a neutral and a styled clip, from the library or from files, and makes a style once it has both.
/// Slot 0 is the neutral one. Files are only read: they do not join the library.
class StyleMaker : public throng::StylePage {
    Q_OBJECT
    QML_ELEMENT
    /// The library's humanoid clips.
    Q_PROPERTY(QStringList clips MEMBER clip_names_ NOTIFY clipsChanged)
    /// What each slot holds; empty for nothing.
    Q_PROPERTY(QStringList held MEMBER held_names_ NOTIFY changed)
    Q_PROPERTY(bool working MEMBER working_ NOTIFY changed)
    Q_PROPERTY(QString fault MEMBER fault_ NOTIFY changed)

public:
    using StylePage::StylePage;

    /// By its index in `clips`.
    Q_INVOKABLE void chooseClip(int slot, int index);
    /// A second item goes to the other slot.
    Q_INVOKABLE void takeClips(int slot, const QVariantList& ids);
    Q_INVOKABLE void takeFiles(int slot, const QList<QUrl>& urls);

Q_SIGNALS:
    void clipsChanged();
    void changed();

protected:
    void refresh() override;

private:
    struct Held {
        Id clip;
        QUrl file;
    };

    void take(int slot, const QList<Held>& items);
    void make();

    QStringList clip_names_;
    QList<Id> clip_ids_;
    std::array<Held, 2> held_;
    QStringList held_names_ = QStringList(2);
    bool working_ = false;
    QString fault_;
    Background background_;
};

}  // namespace throng
