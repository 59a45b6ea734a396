#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QQmlParserStatus>
#include <QSettings>

namespace throng {

/// Remembers the properties that QML declares on it, from one run to the next.
class Preferences : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

private Q_SLOTS:
    void store();

private:
    QSettings settings_;
};

}  // namespace throng
