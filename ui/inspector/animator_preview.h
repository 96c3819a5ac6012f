#pragma once

#include "ui/inspector/page.h"

class QLabel;

namespace orrery {

/// An animator in a sentence, with what is wrong with it. A wave has its curve beside that, with a dot at the present.
class AnimatorPreview : public QWidget {
    Q_OBJECT

public:
    AnimatorPreview(Page& page, int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QRect curveRect() const;

    double ownSeconds() const;

    Workspace& workspace_;
    Address address_;

    QLabel* summary_;
    QLabel* problem_;
    std::optional<PreviewCurve> curve_;
    bool enabled_ = true;
};

} // namespace orrery
