#include "ui/window/studio_window.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickStyle>
#include <QQuickWindow>

#include <clocale>

#include "ui/controls/icon.h"
#include "ui/studio/studio.h"
#include "ui/viewport/graphics.h"
#include "ui/window/project_files.h"

namespace throng {
namespace {

void set_look() {
    constexpr int kFontPixels = 12;
    constexpr int kWindowIconPixels = 128;
    // Our controls style themselves; this is for the file dialogs that Qt draws where the desktop has none.
    if (QQuickStyle::name() != "Fusion") {
        QQuickStyle::setStyle("Fusion");
    }
    // Letters with coloured fringes take a software renderer twice as long as grey ones.
    if (Graphics::software() && !qEnvironmentVariableIsSet("QSG_DISTANCEFIELD_ANTIALIASING")) {
        qputenv("QSG_DISTANCEFIELD_ANTIALIASING", "gray");
    }
    QFont font = QFontDatabase::hasFamily("Inter") ? QFont("Inter") : QGuiApplication::font();
    font.setPixelSize(kFontPixels);
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QPixmap::fromImage(icon_image("throng", kWindowIconPixels)));
}

}  // namespace

void name_application() {
    QCoreApplication::setOrganizationName("Throng");
    QCoreApplication::setApplicationName("throng-studio");
    QCoreApplication::setApplicationVersion(THRONG_VERSION);
}

StudioWindow::StudioWindow() : studio_(std::make_unique<Studio>()) {
    // Qt has set the user's locale, under which C libraries would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    set_look();
    engine_ = std::make_unique<QQmlApplicationEngine>();
    engine_->addImportPath("qrc:/");
    engine_->setInitialProperties({{"studio", QVariant::fromValue(studio_.get())}});
    engine_->load(QUrl("qrc:/Throng/MainWindow.qml"));
}

StudioWindow::~StudioWindow() = default;

QQuickWindow* StudioWindow::window() const {
    return qobject_cast<QQuickWindow*>(engine_->rootObjects().value(0));
}

void StudioWindow::start_from(int scene_template) {
    window()->findChild<ProjectFiles*>()->startFrom(scene_template);
}

void StudioWindow::welcome() {
    QMetaObject::invokeMethod(window(), "welcome");
}

void StudioWindow::open(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls.push_back(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
    }
    if (!urls.isEmpty()) {
        Q_EMIT studio_->openRequested(urls);
    }
}

}  // namespace throng
