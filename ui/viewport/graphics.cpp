#include "ui/viewport/graphics.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace throng {

const QString& Graphics::renderer() {
    static const QString name = [] {
        QOffscreenSurface surface;
        QOpenGLContext context;
        if (QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL || !context.create()) {
            return QString();
        }
        surface.create();
        if (!context.makeCurrent(&surface)) {
            return QString();
        }
        const auto* text = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
        QString answer = QString::fromUtf8(text);
        context.doneCurrent();
        return answer;
    }();
    return name;
}

bool Graphics::software() {
    const auto is_named = [](const char* word) { return renderer().contains(word); };
    const std::array words{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::any_of(words.begin(), words.end(), is_named);
}

}  // namespace throng
