#include "ui/theme/icons.h"

#include "core/scene/instance.h"
#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace orrery {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, std::optional<NodeId> frame) : name_(std::move(name)), frame_(frame) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, frame_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const Theme& theme = Theme::current();
        const QColor color =
            withAlpha(frame_ ? theme.frameColor(*frame_) : theme.text, mode == QIcon::Disabled ? 0.3 : 1);
        const QString key =
            QStringLiteral("%1 %2 %3x%4").arg(name_).arg(color.rgba()).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer picture(QStringLiteral(":/icons/%1.svg").arg(name_));
            picture.setAspectRatioMode(Qt::KeepAspectRatio);
            picture.render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), color);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
    std::optional<NodeId> frame_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIcon(name, std::nullopt));
}

QString nodeIconName(const Scene& scene, NodeId id) {
    const Node& node = scene.node(id);
    return id == worldId            ? "world"
           : instance::isCopy(node) ? "link"
           : node.isCamera()        ? "camera"
           : node.shapes.empty()    ? "empty"
                                    : node.shapes.front().schema().key;
}

QIcon nodeIcon(const Scene& scene, NodeId id) {
    return QIcon(new TintedIcon(nodeIconName(scene, id), id));
}

} // namespace orrery
