#pragma once

#include "ui/timeline/scrubber.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// The key presses as bars, to the scale of the scrubber.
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

} // namespace orrery
