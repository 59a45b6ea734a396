#pragma once

#include <QObject>
#include <QThreadPool>

#include <utility>

namespace throng {

/// Runs work in order on one thread, and hands each result to the GUI thread unless this object is gone.
/// The work must use only what it captured by value.
class Background {
public:
    Background() { pool_.setMaxThreadCount(1); }
    ~Background() { drop_waiting(); }

    template <typename Work, typename Take>
    void run(Work work, Take take) {
        pool_.start([this, work = std::move(work), take = std::move(take)] {
            QMetaObject::invokeMethod(
                &mailbox_, [take, result = work()] { take(result); }, Qt::QueuedConnection);
        });
    }

    void drop_waiting() { pool_.clear(); }

private:
    QObject mailbox_;
    QThreadPool pool_;  // Last, so that its work ends before the mailbox goes.
};

}  // namespace throng
