#include "ui/widgets/section.h"

#include "ui/theme/icons.h"
#include "ui/widgets/icon_button.h"

#include <QVBoxLayout>

namespace orrery {

QWidget* newSection(QSet<QString>& closedKeys, const QString& key, const QString& title, QWidget* body,
                    QWidget* beside) {
    auto* section = new QWidget;
    section->setObjectName(key);
    QToolButton* toggle = iconButton("open", title);
    toggle->setText(title);
    toggle->setToolTip({});
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setProperty("role", "section");

    auto* header = new QHBoxLayout;
    header->addWidget(toggle);
    header->addStretch();
    if (beside) {
        header->addWidget(beside, 1);
    }
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(3);
    column->addLayout(header);
    column->addWidget(body);

    const auto show = [&closedKeys, key, toggle, body] {
        const bool closed = closedKeys.contains(key);
        toggle->setIcon(icon(closed ? "closed" : "open"));
        body->setVisible(!closed);
    };
    QObject::connect(toggle, &QToolButton::clicked, section, [&closedKeys, key, show] {
        if (!closedKeys.remove(key)) {
            closedKeys.insert(key);
        }
        show();
    });
    show();
    return section;
}

} // namespace orrery
