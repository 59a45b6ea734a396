#include "tests/ui/studio_test.h"

#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QQuickWindow>
#include <QSettings>

#include <stdexcept>

#include "engine/core/files.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "tests/support/bvh_text.h"
#include "ui/saving/recovery.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

constexpr int kTimeOutMs = 60'000;

void fail_on_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // About the machine, not the studio.
    const bool foreign = message.contains("XDG_RUNTIME_DIR") || message.contains("locale");
    if (type != QtDebugMsg && type != QtInfoMsg && !foreign) {
        ADD_FAILURE() << message.toStdString();
    }
}

bool is_named(const QQuickItem& item, const QString& name) {
    const QObjectList& children = item.children();
    const bool is_its_text = item.inherits("QQuickButton") && item.property("text") == name;
    return item.objectName() == name || is_its_text ||
           std::any_of(children.begin(), children.end(), [&](const QObject* child) {
               return child->inherits("QQuickAccessibleAttached") && child->property("name") == name;
           });
}

void collect(QQuickItem* item, const QString& name, std::vector<QQuickItem*>& found) {
    if (!item->isVisible()) {
        return;
    }
    if (is_named(*item, name)) {
        found.push_back(item);
    }
    for (QQuickItem* child : item->childItems()) {
        collect(child, name, found);
    }
}

bool in_popup(const QQuickItem* item) {
    return item != nullptr && (item->inherits("QQuickPopupItem") || in_popup(item->parentItem()));
}

void scroll_into_view(QQuickItem* item) {
    for (QQuickItem* view = item->parentItem(); view != nullptr; view = view->parentItem()) {
        if (view->inherits("QQuickFlickable")) {
            const QRectF box = item->mapRectToItem(view, item->boundingRect());
            const qreal shift = box.top() < 0 ? box.top() : std::max(box.bottom() - view->height(), 0.0);
            view->setProperty("contentY", view->property("contentY").toReal() + shift);
        }
    }
}

}  // namespace

void StudioTest::SetUp() {
    qInstallMessageHandler(fail_on_warning);
    QSettings().clear();
    QDir(Recovery::folder()).removeRecursively();
    Project small = new_project();
    small.crowd.agents = kAgents;
    ASSERT_TRUE(save_project(small, project_path()));
    restart();
}

void StudioTest::TearDown() {
    const QString folder = qEnvironmentVariable("THRONG_SCREENSHOTS");
    if (HasFailure() && !folder.isEmpty() && window_ && window_->window() != nullptr) {
        const char* test = testing::UnitTest::GetInstance()->current_test_info()->name();
        window().grabWindow().save(QString("%1/failed-%2.png").arg(folder, test));
    }
    window_.reset();
    qInstallMessageHandler(nullptr);
}

void StudioTest::restart() {
    window_.reset();
    window_ = std::make_unique<StudioWindow>();
    if (window_->window() == nullptr) {
        throw std::runtime_error("The window did not load.");
    }
    window_->open({path_text(project_path())});
    window().resize(1366, 768);
    window().requestActivate();
    EXPECT_TRUE(eventually([&] { return window().isExposed() && window().isActive(); }));
    settle();
}

const ClipEntry& StudioTest::clip(const std::string& name) {
    for (const ClipEntry& entry : project().clips) {
        if (entry.name == name) {
            return entry;
        }
    }
    throw std::runtime_error("No clip is named " + name);
}

bool StudioTest::eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, kTimeOutMs);
}

void StudioTest::settle() {
    EXPECT_TRUE(eventually([&] { return workspace().idle(); }));
    studio().poll();
    bool laid_out = false;
    const QObject scope;
    QObject::connect(&window(), &QQuickWindow::afterAnimating, &scope, [&] { laid_out = true; });
    window().update();
    EXPECT_TRUE(eventually([&] { return laid_out; }));
}

QQuickItem* StudioTest::find_now(const QString& name) {
    std::vector<QQuickItem*> found;
    collect(window().contentItem(), name, found);
    const auto rank = [](const QQuickItem* item) {
        return (item->inherits("QQuickText") ? 2 : 0) + (in_popup(item) ? 0 : 1);
    };
    const auto best =
        std::min_element(found.begin(), found.end(),
                         [&](const QQuickItem* a, const QQuickItem* b) { return rank(a) < rank(b); });
    return best == found.end() ? nullptr : *best;
}

QQuickItem* StudioTest::find(const QString& name) {
    settle();
    if (find_now(name) == nullptr && eventually([&] { return find_now(name) != nullptr; })) {
        settle();
    }
    QQuickItem* item = find_now(name);
    if (item == nullptr) {
        throw std::runtime_error("Nothing that shows is named " + name.toStdString());
    }
    scroll_into_view(item);
    return item;
}

QPoint StudioTest::point_in(const QQuickItem* item, qreal across, qreal down) {
    return item->mapToScene({item->width() * across, item->height() * down}).toPoint();
}

void StudioTest::click(const QString& name, Qt::KeyboardModifiers modifiers) {
    const QPoint point = point_in(find(name));
    QTest::mouseMove(&window(), point);
    QTest::mouseClick(&window(), Qt::LeftButton, modifiers, point);
    QCoreApplication::processEvents();
}

void StudioTest::click_at(QPoint point) {
    QTest::mouseClick(&window(), Qt::LeftButton, {}, point);
}

void StudioTest::double_click_at(QPoint point) {
    QTest::mouseDClick(&window(), Qt::LeftButton, {}, point);
}

void StudioTest::drag(QPoint from, QPoint to) {
    constexpr int kMoves = 4;
    QTest::mouseMove(&window(), from);
    QTest::mousePress(&window(), Qt::LeftButton, {}, from);
    for (int move = 1; move <= kMoves; ++move) {
        QTest::mouseMove(&window(), from + (to - from) * move / kMoves);
    }
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, to);
}

void StudioTest::choose(const QString& menu, const QString& entry) {
    click(menu);
    click(entry);
}

void StudioTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&window(), key, modifiers);
}

void StudioTest::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(&window(), letter.toLatin1());
    }
}

void StudioTest::fill(const QString& field, const QString& text) {
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
}

void StudioTest::drop(const std::vector<std::filesystem::path>& paths) {
    QList<QUrl> urls;
    for (const std::filesystem::path& path : paths) {
        urls.push_back(QUrl::fromLocalFile(path_text(path)));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = point_in(window().contentItem());
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release}) {
        QCoreApplication::sendEvent(&window(), event);
    }
    settle();
}

void StudioTest::select(const QString& name) {
    fill("Search names and tags", name);
    click(name);
    settle();
}

QImage StudioTest::picture_of(const QQuickItem* item) {
    const QImage whole = window().grabWindow();
    const qreal scale = whole.width() / static_cast<qreal>(window().width());
    return whole.copy(QRect(point_in(item, 0, 0) * scale, point_in(item, 1, 1) * scale));
}

std::filesystem::path StudioTest::write_bvh(const std::string& built_in_clip, const std::string& file_name) {
    const AnalysedAsset& built_in = *built_in_asset();
    const Clip& written = built_in.asset->clips.at(built_in.find_take(built_in_clip));
    std::filesystem::path path = scratch_ / from_utf8(file_name);
    std::filesystem::create_directories(path.parent_path());
    EXPECT_TRUE(write_file_atomically(path, bvh_text(built_in.asset->skeleton, written)));
    return path;
}

}  // namespace throng::test
