#pragma once

#include "ui/forms/binding.h"
#include "ui/widgets/key_capture.h"

#include <QPushButton>

namespace orrery {

/// A button that shows a key. After a click it waits for the user to press another.
class KeyEditor : public QPushButton {
    Q_OBJECT

public:
    explicit KeyEditor(Binding& binding);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    void take(const QKeyEvent& event);
    void refresh();

    Binding& binding_;
    QString shown_;
    std::optional<KeyCapture> capture_;
};

} // namespace orrery
