#include "ui/behaviour/streaming.h"

//TMP#include "engine/workspace/trace_stream.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {

QString Streaming::start(int port) {
//TMP    const Result<std::shared_ptr<TraceStream>> opened = TraceStream::open(port);
//TMP    if (!opened) {
//TMP        return to_text(opened.error().message());
//TMP    }
//TMP    studio()->workspace().simulation().set_stream(*opened);
    port_ = port;
    Q_EMIT changed();
    return {};
}

void Streaming::stop() {
    if (port_ != 0) {
//TMP        studio()->workspace().simulation().set_stream(nullptr);
        port_ = 0;
        Q_EMIT changed();
    }
}

}  // namespace throng
