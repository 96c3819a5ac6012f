#include "ui/forms/editors.h"

#include "core/text/text.h"
#include "ui/forms/color_editor.h"
#include "ui/forms/formula_editor.h"
#include "ui/forms/key_editor.h"
#include "ui/forms/node_picker.h"
#include "ui/forms/scrub.h"
#include "ui/theme/icons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/vector_field.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace orrery {
namespace {

QString perTime(Unit unit) {
    if (unit == Unit::DrivenPerSecond || unit == Unit::PerSecond || unit == Unit::DegreesPerSecond) {
        return Text::tr("/s");
    }
    return unit == Unit::DrivenPerSecondSquared || unit == Unit::PerSecondSquared ? Text::tr("/s²") : QString();
}

void connectField(TextField* field, Binding& binding) {
    QObject::connect(field, &TextField::typingChanged, &binding, &Binding::setBusy);
    QObject::connect(field, &TextField::committed, &binding, &Binding::commit);
    QObject::connect(field, &TextField::dropped, &binding.workspace(), &Workspace::refused);
    QObject::connect(field, &TextField::cancelled, &binding, &Binding::cancel);
    QObject::connect(field, &TextField::problemChanged, &binding, &Binding::problemChanged);
}

void connectNumber(NumberField* field, Binding& binding, int component) {
    connectField(field, binding);
    field->setProperty("live", binding.isLive());
    field->setNumberPreview([&binding, component](const NumberField::Update& update) {
        return binding.preview(Binding::Update([&](Value value) {
            double& number = numbersIn(value)[component];
            number = update(number);
            return value;
        }));
    });
    const auto refresh = [field, &binding, component] {
        field->setNotation(binding.notation(), perTime(binding.description().unit));
        field->setStep(binding.step());
        field->setValue(binding.common([&](Value value) { return numbersIn(value)[component]; }));
    };
    QObject::connect(&binding, &Binding::changed, field, refresh);
}

QWidget* numberEditor(Binding& binding) {
    auto* field = new NumberField;
    connectNumber(field, binding, 0);
    if (binding.description().isOptional()) {
        field->setValueWhenEmpty(std::get<double>(binding.description().initial));
    }
    return field;
}

QWidget* vectorEditor(Binding& binding, int count) {
    const QString label = translatedLabel(binding.description().label);
    auto* editor =
        new VectorField(binding.isLive() ? Text::tr("%1 now").arg(label) : label, binding.description().components);
    for (int component = 0; component < count; ++component) {
        NumberField& field = editor->field(component);
        connectNumber(&field, binding, component);
        field.setListPreview(count, [&binding](const std::vector<double>& numbers) {
            Value value = binding.description().initial;
            std::ranges::copy(numbers, numbersIn(value).begin());
            return binding.preview(value);
        });
        new Scrub(field.prefixHandle(), field, binding, component);
    }
    return editor;
}

QWidget* lineEditor(Binding& binding) {
    auto* field = new TextField;
    connectField(field, binding);
    field->setPreview([&binding](const QString& text) { return binding.preview(Value(text)); });
    QObject::connect(&binding, &Binding::changed, field, [field, &binding] {
        const std::optional<QString> text = binding.common<QString>();
        field->setPlaceholderText(text ? QString() : Text::tr("mixed"));
        field->setSettledText(text.value_or(QString()));
    });
    return field;
}

class ParagraphEditor : public QPlainTextEdit {
public:
    explicit ParagraphEditor(Binding& binding) : binding_(binding) {
        setTabChangesFocus(true);
        setFixedHeight(9 * fontMetrics().lineSpacing());
        // Otherwise its row would take all the spare height of a tall panel.
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            if (!syncing_) {
                const QScopedValueRollback guard(syncing_, true);
                binding_.preview(Value(toPlainText()));
            }
        });
        connect(&binding, &Binding::changed, this, [this] {
            if (const QString text = binding_.common<QString>().value_or(QString());
                !syncing_ && text != toPlainText()) {
                const QScopedValueRollback guard(syncing_, true);
                setPlainText(text);
            }
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            binding_.cancel();
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        binding_.commit();
        QPlainTextEdit::focusOutEvent(event);
    }

private:
    Binding& binding_;
    bool syncing_ = false;
};

QWidget* flagEditor(Binding& binding) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, &binding,
                     [&binding] { binding.set(!binding.common<bool>().value_or(false)); });
    QObject::connect(&binding, &Binding::changed, box, [box, &binding] {
        const std::optional<bool> flag = binding.common<bool>();
        const Qt::CheckState state = flag ? (*flag ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked;
        // Qt repaints it even for the state that it has.
        if (state != box->checkState()) {
            box->setCheckState(state);
        }
    });
    return box;
}

QWidget* choiceEditor(Binding& binding) {
    auto* box = new ChoiceBox;
    box->setPlaceholderText(Text::tr("mixed"));
    for (const Choice& choice : binding.description().choices) {
        box->addItem(translatedLabel(choice.label));
    }
    QObject::connect(box, &QComboBox::activated, &binding, [&binding](int index) { binding.set(index); });
    QObject::connect(&binding, &Binding::changed, box, [box, &binding] {
        const auto indexIn = [](const Value& value) {
            return std::holds_alternative<int>(value) ? std::get<int>(value) : -1;
        };
        box->setCurrentIndex(binding.common(indexIn).value_or(-1));
    });
    return box;
}

QWidget* newLinkEditor(Binding& binding) {
    auto* picker = new NodePicker(binding.workspace(), {}, binding.mayLinkToWorld() ? QString() : Text::tr("None"));
    picker->setToolTip(translatedLabel(binding.description().help));
    QObject::connect(picker, &NodePicker::picked, &binding,
                     [&binding](NodeId id) { binding.set(static_cast<double>(id)); });
    QObject::connect(&binding, &Binding::changed, picker, [picker, &binding] {
        const std::optional<double> id = binding.common<double>();
        id ? picker->setNode(static_cast<NodeId>(*id)) : picker->setMixed();
    });
    return picker;
}

QWidget* colorEditor(Binding& binding) {
    auto* editor = new ColorEditor(binding);
    connectField(editor, binding);
    return editor;
}

QWidget* fileEditor(Binding& binding) {
    auto* button = new QPushButton(icon("folder"), {});
    button->setProperty("role", "field");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, &binding, [button, &binding] {
        const ProjectFiles& files = binding.workspace().files();
        const QFileInfo present(files.livePathOf(binding.common<QString>().value_or(QString())));
        if (const QString path = chooseFileFor(binding.description(), *button->window(),
                                               present.isFile() ? present.path() : files.folder());
            !path.isEmpty()) {
            binding.set(path);
        }
    });
    QObject::connect(&binding, &Binding::changed, button, [button, &binding] {
        const std::optional<QString> path = binding.common(
            [&](const Value& value) { return binding.workspace().files().livePathOf(std::get<QString>(value)); });
        const QString name = menuText(QFileInfo(path.value_or(QString())).fileName());
        button->setText(!path                       ? Text::tr("mixed")
                        : path->isEmpty()           ? Text::tr("None")
                        : QFileInfo(*path).isFile() ? name
                                                    : Text::tr("Missing: %1").arg(name));
        button->setToolTip(plainToolTip(path.value_or(QString())));
    });
    return button;
}

QWidget* formulaEditor(Binding& binding) {
    auto* editor = new FormulaEditor(binding);
    connectField(editor, binding);
    return editor;
}

QWidget* editorForType(Binding& binding) {
    switch (binding.description().type) {
    case ValueType::Flag:
        return flagEditor(binding);
    case ValueType::Choice:
    case ValueType::Choices:
        return choiceEditor(binding);
    case ValueType::Color:
        return colorEditor(binding);
    case ValueType::Key:
    case ValueType::Chord:
        return new KeyEditor(binding);
    case ValueType::Link:
        return newLinkEditor(binding);
    case ValueType::Formula:
        return formulaEditor(binding);
    case ValueType::File:
        return fileEditor(binding);
    case ValueType::Names:
    case ValueType::List:
    case ValueType::Links:
    case ValueType::Records:
        break;
    case ValueType::Number:
    case ValueType::Integer:
        return numberEditor(binding);
    case ValueType::Line:
        return lineEditor(binding);
    case ValueType::Paragraph:
        return new ParagraphEditor(binding);
    case ValueType::Pair:
        return vectorEditor(binding, 2);
    case ValueType::Vector:
        return vectorEditor(binding, 3);
    }
    Q_UNREACHABLE();
}

} // namespace

QWidget* newEditor(Binding& binding) {
    QWidget* editor = editorForType(binding);
    editor->setObjectName(binding.description().key);
    editor->setAccessibleName(translatedLabel(binding.description().label));
    editor->setAccessibleDescription(translatedLabel(binding.description().help));
    return editor;
}

} // namespace orrery
