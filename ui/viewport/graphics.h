#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

namespace throng {

/// What draws the windows.
class Graphics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool software READ software CONSTANT)

public:
    /// What OpenGL calls its renderer; empty under another graphics API.
    static const QString& renderer();
    /// Only OpenGL is asked. Under another API a slow renderer is found out by its frame times.
    static bool software();
};

}  // namespace throng
