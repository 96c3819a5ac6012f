#pragma once

#include "ui/forms/binding.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace orrery {

class NumberField;

/// One joint's name, number, reset button and slider. Those of a joint that mimics only show its value.
class JointRow : public QWidget {
    Q_OBJECT

public:
    JointRow(Workspace& workspace, const Joint& joint);

    void refresh(const Joint& joint);

private:
    void slide(int position);

    Workspace& workspace_;
    std::vector<NodeId> owner_;
    Binding* binding_;
    QLabel* name_;
    NumberField* number_;
    QSlider* slider_;
    QToolButton* reset_;
    double low_ = 0;
    double high_ = 0;
};

} // namespace orrery
