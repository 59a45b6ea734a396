#include "ui/window/chosen_file.h"

namespace throng {

QUrl with_ending(const QUrl& chosen, const char* accepted, const char* added) {
    // Qt's own dialog gives the folder, a slash and whatever was typed, even a whole path, with no scheme.
    QString path =
        chosen.isLocalFile() ? chosen.toLocalFile() : QUrl::fromPercentEncoding(chosen.toEncoded());
    if (const qsizetype whole = path.lastIndexOf("//"); !chosen.isLocalFile() && whole > 0) {
        path.remove(0, whole + 1);
    }
    return QUrl::fromLocalFile(path.endsWith(accepted, Qt::CaseInsensitive) ? path : path + added);
}

}  // namespace throng
