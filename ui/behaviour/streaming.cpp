#include "ui/behaviour/streaming.h"

#include "engine/workspace/trace_stream.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {

QString Streaming::start(int port) {
    const Result<std::shared_ptr<TraceStream>> opened = TraceStream::open(port);
    if (!opened) {
        return to_text(opened.error().message());
    }
    studio()->workspace().simulation().set_stream(*opened);
    port_ = port;
    Q_EMIT changed();
    return {};
}

void Streaming::stop() {
    if (port_ != 0) {
        studio()->workspace().simulation().set_stream(nullptr);
        port_ = 0;
        Q_EMIT changed();
    }
}

}  // namespace throng
