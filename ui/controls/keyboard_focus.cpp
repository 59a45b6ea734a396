#include "ui/controls/keyboard_focus.h"

#include <QQuickWindow>

namespace throng {
namespace {

bool is_in_menu(const QQuickItem* item) {
    return item->inherits("QQuickMenuItem") || item->inherits("QQuickPopupItem");
}

/// Qt lets the shortcuts of menu entries through a modal popup, and gives them Escape before any popup.
bool popup_wants(const QQuickItem* focused, int key) {
    if (focused != nullptr && focused->inherits("QQuickPopupItem")) {
        return key == Qt::Key_Escape || focused->parent()->property("modal").toBool();
    }
    return focused != nullptr && popup_wants(focused->parentItem(), key);
}

/// A list hands the focus on to its current row.
QQuickItem* tab_stop_of(QQuickItem* item) {
    return item == nullptr || item->activeFocusOnTab() ? item : tab_stop_of(item->parentItem());
}

const QQuickItem* region_of(const QQuickItem* item) {
    return item == nullptr || item->property("focusRegion").toBool() ? item : region_of(item->parentItem());
}

/// The first control along the tab order that lies in another panel; `item` itself if there is none.
QQuickItem* leave_region(QQuickItem* item, bool forwards) {
    constexpr int kMostControls = 10'000;  // The order need not lead back to an item that is no tab stop.
    QQuickItem* next = item;
    for (int step = 0; step < kMostControls && next != nullptr; ++step) {
        next = next->nextItemInFocusChain(forwards);
        if (next != nullptr && (next == item || region_of(next) != region_of(item))) {
            return next;
        }
    }
    return item;
}

void scroll_to(const QQuickItem& item) {
    constexpr qreal kMargin = 8;
    for (QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        const qreal room = view->property("contentHeight").toReal() - view->height();
        if (view->inherits("QQuickFlickable") && room > 0) {
            const QRectF box = item.mapRectToItem(view, item.boundingRect());
            const qreal shift =
                std::min(box.top() - kMargin, std::max(box.bottom() + kMargin - view->height(), 0.0));
            const qreal top = view->property("originY").toReal();
            view->setProperty("contentY",
                              std::clamp(view->property("contentY").toReal() + shift, top, top + room));
        }
    }
}

}  // namespace

void KeyboardFocus::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange && data.window != nullptr && window_ == nullptr) {
        window_ = data.window;
        window_->installEventFilter(this);
        connect(window_, &QQuickWindow::activeFocusItemChanged, this, &KeyboardFocus::follow);
    }
}

bool KeyboardFocus::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        popup_wants(window_->activeFocusItem(), static_cast<const QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        by_keyboard_ = false;
        follow();
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<const QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            by_keyboard_ = true;
            // A field lets go of the focus on Enter, and Tab should go on from there.
            const QQuickItem* now = window_->activeFocusItem();
            if (now != nullptr && !now->activeFocusOnTab() && last_control_ &&
                now->isAncestorOf(last_control_)) {
                last_control_->forceActiveFocus();
            }
        }
    }
    return false;
}

void KeyboardFocus::follow() {
    QQuickItem* stop = tab_stop_of(window_->activeFocusItem());
    // A menu lights its own entries.
    if (stop != nullptr && is_in_menu(stop)) {
        stop = nullptr;
    }
    if (stop != nullptr) {
        last_control_ = stop;
    }
    if (QQuickItem* shown = by_keyboard_ ? stop : nullptr; shown != control_) {
        control_ = shown;
        if (shown != nullptr) {
            scroll_to(*shown);
        }
        Q_EMIT controlChanged();
    }
}

void KeyboardFocus::changePanel(bool forwards) {
    // A menu that runs this still has the focus.
    QQuickItem* now = window_->activeFocusItem();
    if (now == nullptr || is_in_menu(now)) {
        now = last_control_ ? last_control_.data() : window_->contentItem();
    }
    QQuickItem* target = leave_region(now, forwards);
    if (!forwards) {
        target = leave_region(target, false)->nextItemInFocusChain();
    }
    by_keyboard_ = true;
    if (target != nullptr) {
        target->forceActiveFocus(Qt::TabFocusReason);
    }
    follow();
}

}  // namespace throng
