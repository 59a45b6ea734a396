#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlExtensionPlugin>

#include <iostream>

#include "engine/core/locked_file.h"
#include "engine/document/packs/pack_loader.h"
#include "engine/document/templates/templates.h"
#include "ui/language/engine_words.h"
#include "ui/language/translations.h"
#include "ui/window/studio_window.h"

Q_IMPORT_QML_PLUGIN(ThrongPlugin)

namespace {

struct Arguments {
    QStringList paths;
    int scene_template = -1;  ///< None leaves the files to start the project.
    QString language;         ///< Empty for the desktop's.
};

int template_named(const QString& name) {
    std::string known;
    for (int index = 0; index < std::ssize(throng::scene_templates()); ++index) {
        const char* candidate = throng::scene_templates()[index].name;
        if (name == candidate) {
            return index;
        }
        known += std::string(index == 0 ? "" : ", ") + candidate;
    }
    std::cerr << "There is no template called \"" << name.toStdString() << "\". Choose one of " << known
              << ".\n";
    std::exit(2);
}

/// Answers --help and --version and exits, all with no need of a display.
Arguments parse_arguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Character animation with a live crowd preview.");
    const QCommandLineOption help({"h", "help"}, "Displays this help.");
    parser.addOption(help);
    parser.addVersionOption();
    parser.addOption(
        {"template", "Starts from a template. With no files, that is the plaza.", "NAME", "plaza"});
    parser.addOption({"language", "Uses this language, such as de or pt_BR, and not the desktop's.", "CODE"});
    parser.addOption({"engine-words", "Prints the labels and help of nodes for lupdate, and exits."});
    parser.addPositionalArgument("paths", "A project to open, or files and folders to import.",
                                 "[PROJECT or FILES...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        std::cerr << parser.errorText().toStdString() << " See --help.\n";
        std::exit(2);
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    if (parser.isSet("engine-words")) {
        throng::load_installed_packs();
        std::cout << throng::engine_words_source() << std::flush;
        std::exit(0);
    }
    const QStringList paths = parser.positionalArguments();
    return {paths,
            parser.isSet("template") || paths.isEmpty() ? template_named(parser.value("template")) : -1,
            parser.value("language")};
}

bool has_display() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

}  // namespace

int main(int argc, char** argv) {
    throng::name_application();
    const Arguments arguments = parse_arguments(argc, argv);
    if (!has_display()) {
        std::cerr << "There is no display to open the studio on. The `throng` command works without one.\n";
        return 1;
    }
    throng::survive_file_size_limit();
    throng::load_installed_packs();
    const QGuiApplication application(argc, argv);
    const throng::Translations translations(arguments.language.isEmpty() ? QLocale()
                                                                         : QLocale(arguments.language));
    throng::StudioWindow window;
    if (window.window() == nullptr) {
        std::cerr << "The studio's window could not be loaded. Install the QML modules named above.\n";
        return 1;
    }
    if (arguments.scene_template >= 0) {
        window.start_from(arguments.scene_template);
    }
    window.open(arguments.paths);
    window.welcome();
    return QGuiApplication::exec();
}
