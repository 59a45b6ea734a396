#pragma once

#include <QStringList>

#include <atomic>

#include "engine/export/export_folder.h"
#include "engine/workspace/worker.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The export of a folder. While it is `active`, it makes the files in memory after each change, so that
/// what goes in and its size show before anything is written.
class FolderExport : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active READ active WRITE set_active NOTIFY changed)
    Q_PROPERTY(QStringList targets READ targets CONSTANT)
    Q_PROPERTY(int target READ target WRITE set_target NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString folder READ folder WRITE set_folder NOTIFY changed)
    Q_PROPERTY(bool canBakeCrowd READ can_bake_crowd NOTIFY changed)
    Q_PROPERTY(bool runsCrowd READ runs_crowd NOTIFY changed)
    /// 0 for clips.
    Q_PROPERTY(qreal crowdSeconds READ crowd_seconds WRITE set_crowd_seconds NOTIFY changed)
    Q_PROPERTY(int crowdFps READ crowd_fps WRITE set_crowd_fps NOTIFY changed)
    Q_PROPERTY(int agents READ agents WRITE set_agents NOTIFY changed)
    /// The project's, so a change is an edit.
    Q_PROPERTY(qreal toleranceMm READ tolerance_mm WRITE set_tolerance_mm NOTIFY changed)
    Q_PROPERTY(QStringList contents MEMBER contents_ NOTIFY changed)
    Q_PROPERTY(QStringList leftOut MEMBER left_out_ NOTIFY changed)
    Q_PROPERTY(QString size MEMBER size_ NOTIFY changed)
    /// A sentence on the files that have no credit; empty if all have one.
    Q_PROPERTY(QString uncredited MEMBER uncredited_ NOTIFY changed)
    /// The files cannot be made, until the project or the settings change.
    Q_PROPERTY(bool blocked MEMBER blocked_ NOTIFY changed)
    /// The project has an error or a warning.
    Q_PROPERTY(bool troubled MEMBER troubled_ NOTIFY changed)
    /// What it is doing; empty for nothing.
    Q_PROPERTY(QString activity MEMBER activity_ NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY progressed)
    /// The user has asked for the folder, and it is not yet written.
    Q_PROPERTY(bool exporting READ exporting NOTIFY changed)
    Q_PROPERTY(QString outcome MEMBER outcome_ NOTIFY changed)
    Q_PROPERTY(bool failed MEMBER failed_ NOTIFY changed)
    /// What the last export wrote; empty if it did not.
    Q_PROPERTY(QUrl written MEMBER written_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    bool active() const { return active_; }
    void set_active(bool active);
    static QStringList targets();
    int target() const;
    void set_target(int index);
    QString summary() const;
    QString folder() const;
    void set_folder(const QString& folder);
    bool can_bake_crowd() const { return chosen().bakes_crowd; }
    bool runs_crowd() const { return chosen().runs_crowd; }
    qreal crowd_seconds() const { return options_.crowd_seconds; }
    void set_crowd_seconds(qreal seconds);
    int crowd_fps() const { return options_.crowd_fps; }
    void set_crowd_fps(int fps);
    int agents() const;
    void set_agents(int agents);
    qreal tolerance_mm() const;
    void set_tolerance_mm(qreal millimetres);
    qreal progress() const { return *share_; }
    bool exporting() const { return on_conflict_.has_value(); }

    Q_INVOKABLE void chooseFolder(const QUrl& url);
    Q_INVOKABLE void start() { request(OnConflict::refuse); }
    /// The answers to `conflicted`.
    Q_INVOKABLE void replaceConflicts() { request(OnConflict::replace); }
    Q_INVOKABLE void keepConflicts() { request(OnConflict::keep); }
    Q_INVOKABLE void cancel();

    ExportPreset preset(const std::string& name) const;
    void load(const ExportPreset& preset);

Q_SIGNALS:
    void changed();
    void progressed();
    /// Nothing was written, as these files, a line each, are not an export's own.
    void conflicted(const QString& files);

protected:
    void attach() override;
    void refresh() override;

private:
    const ExportTarget& chosen() const { return export_targets()[target()]; }
    std::filesystem::path folder_path() const;
    void change_options(const ExportOptions& options);
    void forget();
    void prepare();
    void take(const std::shared_ptr<const Result<Export>>& result);
    void request(OnConflict on_conflict);
    void write(OnConflict on_conflict);
    void finish(const Result<FolderChanges>& changes, const std::filesystem::path& folder);
    void tell(const QString& outcome, bool failed, const QUrl& written = {});

    bool active_ = false;
    ExportOptions options_{export_targets().front().key};
    QString folder_;                          ///< Empty for the usual one.
    std::shared_ptr<const Project> project_;  ///< What is made, or is being made.
    std::filesystem::path project_path_;
    std::shared_ptr<const Export> made_;
    std::optional<OnConflict> on_conflict_;
    std::shared_ptr<Cancellation> writing_;
    std::shared_ptr<std::atomic<float>> share_ = std::make_shared<std::atomic<float>>();
    QStringList contents_;
    QStringList left_out_;
    QString size_;
    QString uncredited_;
    bool blocked_ = false;
    bool troubled_ = false;
    QString activity_;
    QString outcome_;
    bool failed_ = false;
    QUrl written_;
    Worker worker_;
};

}  // namespace throng
