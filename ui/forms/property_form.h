#pragma once

#include "ui/forms/binding.h"

#include <QWidget>

class QFormLayout;

namespace orrery {

/// A labelled field for each of some bindings, built from the descriptions of their properties. It shows their values
/// when they next say that they have changed.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    using Bind = std::function<Binding&(const Property& property)>;

    PropertyForm(const std::vector<const Property*>& properties, const Bind& bind);

private:
    void addRow(Binding& binding);

    QFormLayout* form_;
};

} // namespace orrery
