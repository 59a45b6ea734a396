#include "ui/window/preferences.h"

#include <QMetaProperty>

namespace throng {
namespace {

QString key_of(const QMetaProperty& property) {
    return QString("window/") + property.name();
}

}  // namespace

void Preferences::componentComplete() {
    const QMetaMethod store_slot = staticMetaObject.method(staticMetaObject.indexOfSlot("store()"));
    for (int index = staticMetaObject.propertyCount(); index < metaObject()->propertyCount(); ++index) {
        const QMetaProperty property = metaObject()->property(index);
        if (QVariant stored = settings_.value(key_of(property)); stored.convert(property.metaType())) {
            property.write(this, stored);
        }
        connect(this, property.notifySignal(), this, store_slot);
    }
}

void Preferences::store() {
    for (int index = staticMetaObject.propertyCount(); index < metaObject()->propertyCount(); ++index) {
        const QMetaProperty property = metaObject()->property(index);
        settings_.setValue(key_of(property), property.read(this));
    }
}

}  // namespace throng
