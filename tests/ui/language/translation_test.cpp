// The window in a made-up language, which puts brackets round all that lupdate can find.
#include <QFileInfo>
#include <QProcess>
#include <QQuickWindow>
#include <QRegularExpression>

#include <set>

#include "engine/core/files.h"
#include "engine/document/library.h"
#include "engine/document/templates/templates.h"
#include "tests/ui/studio_test.h"
#include "ui/language/engine_words.h"
#include "ui/language/translations.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

QString bracketed(const QString& text) {
    return "⟦" + text + "⟧";
}

/// Fills in a catalogue. The plural of a count gets a plus.
QString pseudo_translation(const QString& catalogue) {
    static const QRegularExpression message(
        R"(<source>(.*?)</source>(.*?)<translation[^>]*>(.*?)</translation>)",
        QRegularExpression::DotMatchesEverythingOption);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : message.globalMatch(catalogue)) {
        const QString text = bracketed(match.captured(1));
        const bool is_count = match.captured(3).contains("numerusform");
        filled +=
            catalogue.mid(done, match.capturedEnd(2) - done) + "<translation>" +
            (is_count ? "<numerusform>" + text + "</numerusform><numerusform>" + text + "+</numerusform>"
                      : text) +
            "</translation>";
        done = match.capturedEnd();
    }
    return filled + catalogue.mid(done);
}

class Translation : public StudioTest {
protected:
    /// Returns what it complained of.
    QString run(const QString& tool, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(path_text(scratch_.path()));
        process.start(tool, arguments);
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitCode() == 0) << tool.toStdString();
        return process.readAllStandardError();
    }

    void make_catalogue() const {
        const QString sources = path_text(tests_folder().parent_path());
        ASSERT_TRUE(write_file_atomically(scratch_ / "engine.cpp", engine_words_source()));
        const QString complaints = run(THRONG_LUPDATE, {"-I", sources, sources + "/ui", "engine.cpp",
                                                        "-target-language", "de", "-ts", "throng_de.ts"});
        EXPECT_FALSE(complaints.contains("tr()") || complaints.contains("Q_OBJECT") ||
                     complaints.contains("qsTr"))
            << complaints.toStdString();
        const QString found = to_text(read_file(scratch_ / "throng_de.ts", 1 << 26).value());
        ASSERT_TRUE(
            write_file_atomically(scratch_ / "throng_de.ts", pseudo_translation(found).toStdString()));
        run(THRONG_LRELEASE, {"throng_de.ts"});
    }

    /// What is the user's, or the machine's, and so is never translated. The longest come first.
    QStringList names() {
        QStringList all{"Throng", "test", path_text(project_path())};
        for (const std::string& joint : built_in_asset()->asset->skeleton.names) {
            all.push_back(to_text(joint));
        }
        const auto add = [&](const auto& items) {
            for (const auto& item : items) {
                all.push_back(to_text(item.name));
            }
        };
        add(project().clips);
        add(project().characters);
        add(project().graph.nodes);
        add(project().graph.parameters);
        all.removeAll(QString());
        std::sort(all.begin(), all.end(),
                  [](const QString& a, const QString& b) { return a.size() > b.size(); });
        return all;
    }

    void gather_untranslated(const QQuickItem* item, const QStringList& names) {
        static const QRegularExpression translated_part("⟦[^⟦⟧]*⟧");
        static const QRegularExpression word("[A-Za-z]{3}");
        if (!item->isVisible() || item->objectName() == "keyCap") {
            return;
        }
        QStringList texts{item->inherits("QQuickText") ? item->property("text").toString() : QString()};
        for (const QObject* child : item->children()) {
            texts.push_back(child->inherits("QQuickAccessibleAttached") ? child->property("name").toString()
                                                                        : QString());
        }
        for (const QString& text : texts) {
            QString rest = text;
            while (rest.contains(translated_part)) {
                rest.remove(translated_part);
            }
            for (const QString& name : rest.contains(word) ? names : QStringList()) {
                rest.remove(name);
            }
            if (rest.contains(word)) {
                untranslated_.insert(text.toStdString());
            }
        }
        for (const QQuickItem* child : item->childItems()) {
            gather_untranslated(child, names);
        }
    }

    void look() {
        settle();
        gather_untranslated(window().contentItem(), names());
    }

    std::set<std::string> untranslated_;
};

TEST(Plurals, EnglishNeedsNoCatalogue) {
    const auto counted = [](const char* text, int count) {
        return QCoreApplication::translate("Test", text, nullptr, count).toStdString();
    };
    EXPECT_EQ(counted("%n clip(s) (all)", 1), "1 clip (all)");
    EXPECT_EQ(counted("%n mesh(es)", 1200), "1,200 meshes");
    EXPECT_EQ(counted("%n propert(y|ies) (is|are) set", 1), "1 property is set");
    EXPECT_EQ(counted("%n propert(y|ies) (is|are) set", 0), "0 properties are set");
}

TEST_F(Translation, AllThatTheWindowSaysCanBeTranslated) {
    if (!QFileInfo::exists(THRONG_LUPDATE) || !QFileInfo::exists(THRONG_LRELEASE)) {
        GTEST_SKIP() << "Install lupdate and lrelease.";
    }
    make_catalogue();
    const Translations translations(QLocale("de_AT"), {path_text(scratch_.path())});
    restart();
    click(bracketed("Pause the crowd"));
    EXPECT_TRUE(eventually([&] { return find_now(bracketed("6 agent(s)") + "+") != nullptr; }));
    QMetaObject::invokeMethod(&window(), "welcome");
    studio().select_agent(0);
    look();
    for (const Id item : {clip("Run").id, project().characters[0].id}) {
        studio().select({item});
        look();
    }
    choose(bracketed("What animates the crowd"), bracketed("Graph"));
    find("graphCanvas")->forceActiveFocus();
    for (int item = 0; item < 5; ++item) {
        press(Qt::Key_PageDown);
        look();
    }
    for (const auto& [key, modifiers] : {std::pair(Qt::Key_F1, Qt::NoModifier),
                                         {Qt::Key_F3, Qt::NoModifier},
                                         {Qt::Key_Slash, Qt::ControlModifier},
                                         {Qt::Key_E, Qt::ControlModifier}}) {
        press(key, modifiers);
        look();
        press(Qt::Key_Escape);
    }
    choose(bracketed("What animates the crowd"), bracketed("Motion matching"));
    studio().edit({}, [](Project& edited) { ASSERT_TRUE(apply_template(edited, "evacuation")); });
    look();
    for (const std::string& text : untranslated_) {
        ADD_FAILURE() << "Not translated: " << text;
    }
}

}  // namespace
}  // namespace throng::test
