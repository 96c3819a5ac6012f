#pragma once

#include "ui/widgets/number_field.h"

namespace orrery {

/// A row of number fields, one for each component.
class VectorField : public QWidget {
    Q_OBJECT

public:
    /// With no names, the components are x, y and z.
    explicit VectorField(const QString& label, std::vector<const char*> components = {});

    NumberField& field(int component) const { return *fields_.at(component); }

private:
    std::vector<NumberField*> fields_;
};

} // namespace orrery
