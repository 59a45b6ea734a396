#pragma once

#include <QColor>

#include "ui/studio/rows.h"
#include "ui/style/style_page.h"

namespace throng {

class StylePictures;

/// The library's page of styles.
class StyleList : public throng::StylePage {
    Q_OBJECT
    QML_ELEMENT
    /// As the library has them.
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    /// Nothing is painted for a page that is hidden.
    Q_PROPERTY(bool active MEMBER active_ NOTIFY viewChanged)
    Q_PROPERTY(QColor bodyColor MEMBER body_color_ NOTIFY viewChanged)
    Q_PROPERTY(QColor leftColor MEMBER left_color_ NOTIFY viewChanged)
    Q_PROPERTY(QColor rightColor MEMBER right_color_ NOTIFY viewChanged)

public:
    explicit StyleList(QObject* parent = nullptr);
    ~StyleList() override;

Q_SIGNALS:
    void viewChanged();

protected:
    void refresh() override;

private:
    Rows* rows_ = new Rows({"kind", "name", "detail", "picture", "used", "reason", "selected"}, this);
    bool active_ = false;
    QColor body_color_;
    QColor left_color_;
    QColor right_color_;
    std::unique_ptr<StylePictures> pictures_;
};

}  // namespace throng
