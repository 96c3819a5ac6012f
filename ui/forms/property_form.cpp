#include "ui/forms/property_form.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/key_button.h"
#include "ui/forms/override_mark.h"
#include "ui/forms/scrub.h"
#include "ui/widgets/command.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>

namespace orrery {

namespace {

QLabel* newRowLabel(const QString& text, const QString& help) {
    QLabel* label = plainLabel(text, "hint");
    label->setToolTip(help);
    label->setMinimumWidth(std::max(label->sizeHint().width(), label->fontMetrics().horizontalAdvance(u'0') * 8));
    return label;
}

void copyAsText(const Binding& binding) {
    Value value = binding.common([](const Value& shown) { return shown; })
                      .value_or(binding.firstRecord().value(binding.description()));
    QStringList numbers;
    for (const double number : numbersIn(value)) {
        numbers << QString::fromStdString(exactNumber(binding.notation().shown(number)));
    }
    QGuiApplication::clipboard()->setText(u'(' + numbers.join(", ") + u')');
}

/// The editor, a button that resets it, and a menu for both.
QWidget* newRow(Binding& binding, QWidget* editor) {
    const Property& property = binding.description();
    auto* row = new QWidget;
    row->setObjectName(QString(property.key) + "-row");
    row->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* reset = addCommand(*row,
                                {"reset",
                                 PropertyForm::tr("Reset %1").arg(translatedLabel(property.label)),
                                 PropertyForm::tr("Reset to the default"),
                                 {Qt::ALT | Qt::Key_R}},
                                [&binding] { binding.set(binding.description().initial); });
    reset->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (property.type == ValueType::Vector || property.type == ValueType::Pair) {
        addCommand(*row, {"copy-vector", PropertyForm::tr("Copy the Whole Vector"), {}},
                   [&binding] { copyAsText(binding); });
    }

    QToolButton* button = iconButton("reset", reset->toolTip());
    button->setAccessibleName(reset->text());
    button->setIconSize({12, 12});
    button->setFixedWidth(14);
    button->setProperty("role", "narrow");
    // Tab goes from number to number. From the keyboard, the shortcut resets.
    button->setFocusPolicy(Qt::NoFocus);
    QSizePolicy keepsItsRoom = button->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    button->setSizePolicy(keepsItsRoom);
    QObject::connect(button, &QToolButton::clicked, reset, &QAction::trigger);
    QObject::connect(&binding, &Binding::changed, button, [button, &binding] {
        const auto isInitial = [&](const Value& value) { return value == binding.description().initial; };
        button->setVisible(!binding.isLive() && !binding.isKeyed() && binding.common(isInitial) != true);
    });

    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(1);
    line->addWidget(editor, 1);
    line->addWidget(button, 0, Qt::AlignTop);
    return row;
}

} // namespace

PropertyForm::PropertyForm(const std::vector<const Property*>& properties, const Bind& bind)
    : form_(new QFormLayout(this)) {
    form_->setContentsMargins(0, 0, 0, 0);
    form_->setHorizontalSpacing(6);
    form_->setVerticalSpacing(3);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Property* property : properties) {
        // Lists are edited elsewhere, as keys on the timeline, on their card or by importing.
        if (property->type != ValueType::Names && property->type != ValueType::List &&
            property->type != ValueType::Links && property->type != ValueType::Records && property->offered != never) {
            addRow(bind(*property));
        }
    }
}

void PropertyForm::addRow(Binding& binding) {
    const Property& property = binding.description();
    QWidget* editor = newEditor(binding);
    QWidget* row = newRow(binding, editor);
    QLabel* label = newRowLabel(translatedLabel(property.label), translatedLabel(property.help));
    label->setObjectName(QString(property.key) + "-label");
    addKeyButton(binding, *row);
    markOverrides(binding, *label, *row);
    label->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(label, &QWidget::customContextMenuRequested, row, [label, row](const QPoint& point) {
        auto* menu = new QMenu(row);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(row->actions());
        menu->popup(label->mapToGlobal(point));
    });
    if (Value value = property.initial; !numbersIn(value).empty() && property.type != ValueType::Link) {
        new Scrub(*label, *editor, binding, std::nullopt);
    }
    if (property.type == ValueType::Paragraph) {
        form_->addRow(label);
        form_->addRow(row);
    } else {
        form_->addRow(label, row);
    }
    if (property.type == ValueType::Formula) {
        QLabel* note = plainLabel(tr("Use t (seconds), frame, pi and what it reads. sin, cos and tan work in radians; "
                                     "sind and cosd in degrees."),
                                  "hint");
        note->setWordWrap(true);
        note->setToolTip(translatedLabel(property.help));
        form_->addRow(note);
    }
    if (property.offered != always) {
        connect(&binding, &Binding::changed, this, [this, row, &binding] {
            if (const bool offered = binding.description().offered(binding.firstRecord());
                offered != form_->isRowVisible(row)) {
                form_->setRowVisible(row, offered);
            }
        });
    }

    QLabel* problem = plainLabel({}, "error");
    problem->setWordWrap(true);
    form_->addRow(problem);
    form_->setRowVisible(problem, false);
    const auto showProblem = [this, problem](const QString& text) {
        if (text != problem->text()) {
            problem->setText(text);
            form_->setRowVisible(problem, !text.isEmpty());
        }
    };
    connect(&binding, &Binding::problemChanged, this, showProblem);
    connect(&binding, &Binding::changed, this, [showProblem] { showProblem({}); });
}

} // namespace orrery
