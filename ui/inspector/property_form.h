#pragma once

#include "ui/inspector/page.h"

class QFormLayout;
class QLabel;

namespace orrery {

/// A labelled field for each of some properties, built from their descriptions.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(Page& page, const std::vector<const Property*>& properties, Part part = Part::Node, int index = 0);

private:
    void addRow(Binding& binding);

    QFormLayout* form_;
};

/// The layout that lines the inspector's rows up.
QFormLayout* newFormLayout(QWidget* owner);

QLabel* newRowLabel(const QString& text, const QString& help);

} // namespace orrery
