#include "ui/style/style_page.h"

#include "engine/document/styles/style_edits.h"

namespace throng {

void StylePage::set_shelf(StyleShelf* shelf) {
    if (shelf_ != nullptr || shelf == nullptr) {
        return;
    }
    shelf_ = shelf;
    connect(shelf, &StyleShelf::changed, this, &StylePage::refresh);
    if (shelf->studio() != nullptr) {
        refresh();
    }
    Q_EMIT shelfChanged();
}

std::shared_ptr<const Style> StylePage::open_style() const {
    return style_named(project(), shelf_->open_name().toStdString());
}

void StylePage::edit_style(const QString& label, const std::function<void(Style&)>& change,
                           const QString& gesture) {
    const std::shared_ptr<const Style> before = open_style();
    if (!before) {
        return;
    }
    Style style = *before;
    change(style);
    if (style != *before && check(style)) {
        const std::string name = shelf_->open_name().toStdString();
        shelf_->studio()->edit(
            label, [&](Project& edited) { put_style(edited, name, style); }, gesture);
    }
}

}  // namespace throng
