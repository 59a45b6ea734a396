// The studio in the user's language.
#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace throng {

/// Gives counts their English form where no translation has: "%n clip(s)", "%n propert(y|ies)".
class EnglishPlurals : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* disambiguation,
                      int count) const override;
    bool isEmpty() const override { return false; }
};

/// Translates whatever is made while it exists.
class Translations {
public:
    /// Takes the first `throng_LANGUAGE.qm` for the locale that it finds in `folders`, and Qt's own words for
    /// it.
    explicit Translations(const QLocale& locale = {}, const QStringList& folders = usual_folders());

    /// The user's, then the one beside the program.
    static QStringList usual_folders();

private:
    EnglishPlurals english_;
    QTranslator qt_;
    QTranslator studio_;
};

}  // namespace throng
