#pragma once

#include "ui/viewport/panes/keyboard_input.h"
#include "ui/viewport/panes/pane_input.h"
#include "ui/viewport/panes/pane_model.h"
#include "ui/viewport/panes/pointed_node.h"
#include "ui/viewport/picture/pane_painter.h"

#include <QTimer>
#include <QWidget>

namespace orrery {

/// A pane's picture. It paints only when something has changed.
class PaneCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PaneCanvas(PaneModel& model, QWidget* parent = nullptr);

    void setOtherFrames(std::set<NodeId> frames);
    /// Only the active pane lists the scene's keys and warnings.
    void setActive(bool active);
    std::vector<KeyboardInput::Entry> keyLegend() const {
        return isActive_ ? keys_.legend() : std::vector<KeyboardInput::Entry>();
    }
    const std::vector<PlacedLabel>& labels() const { return painter_.labels(); }
    /// What the last picture said in words, if anything.
    const QString& message() const { return message_; }

signals:
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Outcome paintScene(QPainter& painter);
    void refine();
    QString warning() const;
    void paintMessage(QPainter& painter, bool isFailure) const;

    PaneModel& model_;
    PanePainter painter_;
    PaneInput input_{*this, model_, painter_.labels()};
    /// It comes after the input, and so sees each key first.
    KeyboardInput keys_{*this, model_.workspace()};
    PointedNode pointed_{*this, model_};
    bool isActive_ = true;
    std::set<NodeId> otherFrames_;
    QString message_;
    qint64 smoothMilliseconds_ = 0;
    QTimer refineSoon_;
};

} // namespace orrery
