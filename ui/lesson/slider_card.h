#pragma once

#include "core/lesson/sliders.h"
#include "ui/workspace/workspace.h"

#include <QFrame>

namespace orrery {

/// The shown step's sliders. It hides while there are none.
class SliderCard : public QFrame {
    Q_OBJECT

public:
    explicit SliderCard(Workspace& workspace);

private:
    class Row;

    void takeStep();
    void refresh();

    Workspace& workspace_;
    std::vector<Slider> sliders_;
    std::vector<Row*> rows_;
};

} // namespace orrery
