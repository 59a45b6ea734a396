#pragma once

#include <QUrl>

namespace throng {

/// What a save dialog gave, as a local file, with `added` on its end unless it ends in `accepted`.
QUrl with_ending(const QUrl& chosen, const char* accepted, const char* added);

}  // namespace throng
