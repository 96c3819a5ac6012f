#include "ui/widgets/banner.h"

#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStyle>

namespace orrery {

Banner::Banner(QWidget* parent) : QFrame(parent), label_(plainLabel()) {
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // However long the text, the panes keep their room.
    label_->setMinimumWidth(100);
    label_->setMaximumHeight(8 * fontMetrics().lineSpacing());
    label_->setAlignment(Qt::AlignTop);
    QToolButton* close = iconButton("remove", tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 4, 5);
    row->addWidget(label_, 1, Qt::AlignVCenter);
    row->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void Banner::say(Tone tone, const QString& text) {
    tone_ = tone;
    setProperty("role", std::array{"note-banner", "warning-banner", "error-banner"}.at(static_cast<int>(tone)));
    style()->polish(this);
    label_->setText(text);
    setVisible(!text.isEmpty());
}

QString Banner::text() const {
    return label_->text();
}

} // namespace orrery
