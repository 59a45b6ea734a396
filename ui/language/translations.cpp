#include "ui/language/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace throng {

QString EnglishPlurals::translate(const char* /*context*/, const char* text, const char* /*disambiguation*/,
                                  int count) const {
    if (count < 0) {
        return {};
    }
    static const QRegularExpression either(R"(\(([\w ]*)\|([\w ]*)\))");
    static const QRegularExpression ending(R"((?<=\w)\((e?s)\))");
    return QString::fromUtf8(text)
        .replace(either, count == 1 ? "\\1" : "\\2")
        .replace(ending, count == 1 ? "" : "\\1")
        .replace("%n", QLocale(QLocale::English).toString(count));
}

Translations::Translations(const QLocale& locale, const QStringList& folders) {
    QCoreApplication::installTranslator(&english_);
    for (const QString& folder : folders) {
        if (studio_.load(locale, "throng", "_", folder)) {
            if (qt_.load(locale, "qt", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
                QCoreApplication::installTranslator(&qt_);
            }
            QCoreApplication::installTranslator(&studio_);
            return;
        }
    }
}

QStringList Translations::usual_folders() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throng/translations",
            QCoreApplication::applicationDirPath() + "/translations"};
}

}  // namespace throng
