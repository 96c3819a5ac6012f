#pragma once

#include "ui/timeline/scrubber.h"
#include "ui/workspace/workspace.h"

class QMenu;

namespace orrery {

/// The key presses as bars, under the scrubber and to its scale.
class KeyBars : public QWidget {
    Q_OBJECT

public:
    KeyBars(Workspace& workspace, const Scrubber& scrubber);

    QRectF barOf(const Record& press) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace& workspace_;
    const Scrubber& scrubber_;
};

/// Says what the bars are, beside the buttons that keep or drop them. It adds the same commands to the menu.
QWidget* newTakeControls(Workspace& workspace, QMenu& menu, KeyBars& bars);

} // namespace orrery
