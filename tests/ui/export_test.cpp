#include <QProcess>

#include "engine/core/files.h"
#include "engine/document/project_file.h"
#include "tests/ui/studio_test.h"
#include "ui/studio/words.h"

namespace throng::test {
namespace {

class ExportWindow : public StudioTest {
protected:
    bool ends_with(const QString& words) {
        return eventually([&] { return find("exportOutcome")->property("text").toString().contains(words); });
    }

    std::string text_of(const std::filesystem::path& path) const {
        return read_file(scratch_ / path, 1 << 28).value_or("");
    }
};

TEST_F(ExportWindow, AFolderHasTheCreditsKeepsEditsUnlessAskedAndIsSavedAsAPreset) {
    drop({write_bvh("Walk", "stroll.bvh")});
    select("stroll");
    fill("Credit, which every export repeats", "Ann");
    click("Export");
    click("BVH");
    fill("Folder to export to", "clips");
    click("startExport");
    ASSERT_TRUE(ends_with("Exported"));
    EXPECT_NE(text_of("clips/README.md").find("For stroll:\n\n    Ann"), std::string::npos);

    ASSERT_TRUE(write_file_atomically(scratch_ / "clips/Mannequin/stroll.bvh", "edited"));
    click("startExport");
    click("Keep them, export the rest");
    ASSERT_TRUE(ends_with("Kept your"));
    EXPECT_EQ(text_of("clips/Mannequin/stroll.bvh"), "edited");
    click("startExport");
    click("Replace");
    ASSERT_TRUE(ends_with("Exported 1 file"));
    EXPECT_TRUE(text_of("clips/Mannequin/stroll.bvh").starts_with("HIERARCHY"));

    fill("Name of the preset", "mocap");
    click("Picture");
    choose("Saved presets", "mocap");
    EXPECT_EQ(find("Folder to export to")->property("text").toString(), path_text(scratch_ / "clips"));
    click("Close");
    press(Qt::Key_S, Qt::ControlModifier);
    const Project saved = open_project(project_path()).value();
    EXPECT_EQ(saved.export_presets.at(0).target, "bvh");
    EXPECT_EQ(saved.sources.back().credit, "Ann");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(project().export_presets.empty());
}

TEST_F(ExportWindow, APictureAndAVideoShowTheCrowdAtTheChosenSizeAndTimes) {
    choose("File", "Export…");
    click("Picture");
    fill("Width, pixels", "320");
    fill("Height, pixels", "180");
    fill("Time, seconds", "1");
    click("startExport");
    ASSERT_TRUE(ends_with("Exported test.png"));
    const QImage picture =
        QImage(path_text(scratch_ / "test.png")).convertToFormat(QImage::Format_Grayscale8);
    ASSERT_EQ(picture.size(), QSize(320, 180));

    click("Video");
    fill("From, seconds", "1");
    fill("To, seconds", "2");
    fill("Frames per second", "3");
    click("startExport");
    ASSERT_TRUE(ends_with("Exported test.mp4"));
    QProcess decoder;
    decoder.start("ffmpeg",
                  {"-i", path_text(scratch_ / "test.mp4"), "-f", "rawvideo", "-pix_fmt", "gray", "-"});
    ASSERT_TRUE(decoder.waitForFinished());
    const QByteArray frames = decoder.readAllStandardOutput();
    ASSERT_EQ(frames.size(), 3 * picture.sizeInBytes());
    const auto unlike_picture = [&](qsizetype frame) {
        int pixels = 0;
        for (qsizetype at = 0; at < picture.sizeInBytes(); ++at) {
            const int grey = static_cast<uchar>(frames[frame * picture.sizeInBytes() + at]);
            pixels += std::abs(grey - picture.constBits()[at]) > 40 ? 1 : 0;
        }
        return pixels;
    };
    EXPECT_GT(unlike_picture(2), 20) << "The crowd moves.";
    EXPECT_LT(unlike_picture(0), unlike_picture(2) / 4) << "The video starts at the picture's time.";
}

}  // namespace
}  // namespace throng::test
