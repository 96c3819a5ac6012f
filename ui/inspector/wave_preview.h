#pragma once

#include "ui/inspector/page.h"

class QLabel;

namespace orrery {

/// An animator in a sentence, beside its curve with a dot at the present.
class WavePreview : public QWidget {
    Q_OBJECT

public:
    WavePreview(Page& page, Address address);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QRect curveRect() const;

    Workspace& workspace_;
    Address address_;
    QLabel* summary_;
    std::optional<Wave> wave_;
    double span_ = 1;
    bool enabled_ = true;
};

} // namespace orrery
