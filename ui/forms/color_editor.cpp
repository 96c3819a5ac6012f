#include "ui/forms/color_editor.h"

#include "core/text/colors.h"
#include "core/text/text.h"
#include "ui/forms/color_popup.h"

#include <QAction>
#include <QKeyEvent>
#include <QToolButton>

namespace orrery {

ColorEditor::ColorEditor(Binding& binding) : binding_(binding), swatch_(addAction(QIcon(), LeadingPosition)) {
    swatch_->setText(tr("Pick a colour"));
    findChild<QToolButton*>()->setAccessibleName(swatch_->text());
    setPreview([this](const QString& text) -> Outcome {
        const std::optional<int> color = parseColor(text);
        if (!color) {
            return failure(tr("\"%1\" is not a colour such as #3a86ff or teal.").arg(oneLine(text)));
        }
        return binding_.preview(Value(*color));
    });
    connect(swatch_, &QAction::triggered, this, &ColorEditor::openPicker);
    connect(&binding, &Binding::changed, this, &ColorEditor::refresh);
}

void ColorEditor::refresh() {
    const std::optional<int> color = binding_.common<int>();
    if (const QColor shown = color ? QColor::fromRgb(*color) : QColor(Qt::gray);
        std::exchange(shown_, shown) != shown) {
        QPixmap swatch(32, 32);
        swatch.fill(shown);
        swatch_->setIcon(swatch);
    }
    setPlaceholderText(color ? QString() : tr("mixed"));
    setSettledText(color ? colorText(*color) : QString());
}

void ColorEditor::openPicker() {
    finish();
    (new ColorPopup(binding_, *this))->open();
}

void ColorEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down) {
        openPicker();
    } else {
        TextField::keyPressEvent(event);
    }
}

} // namespace orrery
