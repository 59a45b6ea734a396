#pragma once

#include "ui/style/style_shelf.h"

namespace throng {

/// The base of view models that follow the shelf's open style.
class StylePage : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(throng::StyleShelf* shelf READ shelf WRITE set_shelf NOTIFY shelfChanged)

public:
    using QObject::QObject;

    StyleShelf* shelf() const { return shelf_; }
    /// Only the first shelf is taken.
    void set_shelf(StyleShelf* shelf);

Q_SIGNALS:
    void shelfChanged();

protected:
    /// Called whenever the project or the open style changes.
    virtual void refresh() = 0;

    const Project& project() const { return shelf_->studio()->project(); }
    /// Null while none is open.
    std::shared_ptr<const Style> open_style() const;
    /// A built-in style that is edited becomes the project's own.
    void edit_style(const QString& label, const std::function<void(Style&)>& change,
                    const QString& gesture = {});

private:
    StyleShelf* shelf_ = nullptr;
};

}  // namespace throng
