#pragma once

#include "ui/forms/binding.h"
#include "ui/widgets/text_field.h"

namespace orrery {

/// A colour as text, with a swatch that opens a picker, as Down does.
class ColorEditor : public TextField {
    Q_OBJECT

public:
    explicit ColorEditor(Binding& binding);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void openPicker();

    Binding& binding_;
    QAction* swatch_;
    QColor shown_;
};

} // namespace orrery
