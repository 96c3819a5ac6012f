#include "ui/widgets/banner.h"

#include "ui/widgets/icon_button.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QStyle>
#include <QTextBlock>

namespace orrery {

Banner::Banner(QWidget* parent) : QFrame(parent), view_(new QPlainTextEdit) {
    view_->setReadOnly(true);
    view_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view_->setFocusPolicy(Qt::ClickFocus);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setMinimumWidth(100);
    view_->document()->setDocumentMargin(0);
    view_->viewport()->installEventFilter(this);
    QToolButton* close = iconButton("remove", tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 4, 5);
    row->addWidget(view_, 1, Qt::AlignVCenter);
    row->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void Banner::say(Tone tone, const QString& text) {
    tone_ = tone;
    setProperty("role", std::array{"note-banner", "warning-banner", "error-banner"}.at(static_cast<int>(tone)));
    style()->polish(this);
    view_->setPlainText(text);
    setVisible(!text.isEmpty());
    fitText();
}

QString Banner::text() const {
    return view_->toPlainText();
}

bool Banner::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        // The lines are broken anew only after this event.
        QMetaObject::invokeMethod(this, &Banner::fitText, Qt::QueuedConnection);
    }
    return QFrame::eventFilter(watched, event);
}

void Banner::fitText() {
    const double most = 8 * view_->fontMetrics().lineSpacing();
    double height = 0;
    for (QTextBlock block = view_->document()->begin(); block.isValid() && height <= most; block = block.next()) {
        height += view_->document()->documentLayout()->blockBoundingRect(block).height();
    }
    view_->setVerticalScrollBarPolicy(height > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    // Qt scrolls unless there is a pixel to spare.
    view_->setFixedHeight(qCeil(std::min(height, most)) + 2);
}

} // namespace orrery
