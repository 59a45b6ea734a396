#include <gtest/gtest.h>

#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QSettings>

#include "engine/document/packs/pack_loader.h"
#include "tests/support/folders.h"
#include "ui/language/translations.h"
#include "ui/studio/words.h"
#include "ui/window/studio_window.h"

Q_IMPORT_QML_PLUGIN(ThrongPlugin)

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);

    // Nothing is read from the user's settings or caches, or left in them.
    const throng::test::ScratchFolder home;
    const QString folder = throng::path_text(home.path());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "THRONG_CACHE_DIR"}) {
        qputenv(variable, folder.toLocal8Bit());
    }

    throng::load_installed_packs();
    throng::name_application();
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QGuiApplication application(argc, argv);
    const throng::Translations english(QLocale::c(), {});
    QGuiApplication::setQuitOnLastWindowClosed(false);
    return RUN_ALL_TESTS();
}
