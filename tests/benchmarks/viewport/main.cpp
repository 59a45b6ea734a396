// Times the studio's 3D view in the real window. docs/viewport.md gives the method.
#include <fmt/core.h>

#include <QDir>
#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QSettings>
#include <QTemporaryDir>

#include "tests/benchmarks/viewport/timed_studio.h"
#include "ui/viewport/graphics.h"

Q_IMPORT_QML_PLUGIN(ThrongPlugin)

int main(int argc, char** argv) {
    // The user's layout neither changes the figures nor is changed.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    throng::name_application();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() > 2 || (arguments.size() == 2 && !QFile::exists(arguments[1]))) {
        fmt::print(stderr, "Usage: throng-viewport-bench [CHARACTER FILE]\n");
        return 2;
    }
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        throng::bench::TimedStudio studio;
        fmt::print("\nThe viewport, drawn by {}.\n", throng::Graphics::renderer().toStdString());
        throng::bench::report_frames(studio, arguments.value(1));
        throng::bench::report_delays(studio);
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
